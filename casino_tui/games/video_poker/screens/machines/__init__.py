"""Choosing a video poker machine, and entering one of your own."""
