"""The screens of the drills."""
