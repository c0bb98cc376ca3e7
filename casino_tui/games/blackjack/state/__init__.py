"""The rules, moves and view of blackjack."""
