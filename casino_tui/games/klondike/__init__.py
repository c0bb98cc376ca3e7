"""Klondike patience, at Vegas stakes or for nothing."""
