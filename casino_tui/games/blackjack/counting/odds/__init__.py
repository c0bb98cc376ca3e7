"""What counting is worth: the index plays, and millions of rounds sorted by the true count."""
