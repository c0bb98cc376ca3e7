"""The Klondike table."""
