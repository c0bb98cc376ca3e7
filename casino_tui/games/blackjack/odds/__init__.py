"""Exact blackjack odds, for the rules and the cards in sight."""
