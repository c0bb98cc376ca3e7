"""The rules, moves and view of five-card draw, and the computer's players."""
