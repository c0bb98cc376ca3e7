"""The five-card draw table."""
