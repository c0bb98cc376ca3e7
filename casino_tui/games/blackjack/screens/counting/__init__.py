"""The counter's drills."""
