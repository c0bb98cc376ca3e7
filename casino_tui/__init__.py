"""A play-money casino in the terminal that teaches perfect play."""
