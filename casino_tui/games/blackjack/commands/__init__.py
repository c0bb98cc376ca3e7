"""Blackjack's commands."""
