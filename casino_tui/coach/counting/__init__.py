"""Counting cards at blackjack."""
