"""The canvas, and what every table draws on it."""
