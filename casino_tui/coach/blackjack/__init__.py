"""The blackjack tutor."""
