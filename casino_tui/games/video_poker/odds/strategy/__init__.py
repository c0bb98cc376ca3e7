"""Strategy cards, derived from the pays, and the discards that a card cannot allow for."""
