"""Blackjack: one to three seats against the dealer, from one shoe."""
