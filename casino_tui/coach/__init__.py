"""What is right, why, and what to practise next."""
