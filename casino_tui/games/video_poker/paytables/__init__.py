"""Where pay tables come from: those built in, a player's own, and any text."""
