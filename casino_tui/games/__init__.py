"""One state machine a game. A game knows no clock, file, widget or bankroll."""
