"""One folder a game, each with the same rooms. No game imports another."""
