"""What a strategy card is, and its words. The odds derive its lines."""
