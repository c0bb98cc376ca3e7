"""The video poker tutor."""
