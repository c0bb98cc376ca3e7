"""The rules, moves and view of video poker."""
