"""A game, the bankroll and the saved file, kept in step."""
