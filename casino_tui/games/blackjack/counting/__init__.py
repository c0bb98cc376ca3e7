"""Counting cards: the count, index plays, ramps, and what they earn."""
