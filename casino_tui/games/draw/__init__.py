"""Fixed-limit five-card draw against the computer. A chip is one whole credit."""
