"""What to expect: whether the money will last, and what simulated play returns."""
