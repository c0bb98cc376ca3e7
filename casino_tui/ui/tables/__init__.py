"""What all tables share, and then a folder for each game."""
