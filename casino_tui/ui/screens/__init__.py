"""One module a screen. A game's is named after it, and offers its class as `SCREEN`."""
