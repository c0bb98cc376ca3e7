"""Finding good moves."""
