"""The exact odds of five-card draw."""
