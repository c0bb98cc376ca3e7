"""What every game is made of, and the table that keeps one in step with the save."""
