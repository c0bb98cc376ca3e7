"""What to expect: simulation, and whether the money will last."""
