"""The video poker machine."""
