"""Video poker, counted exactly: the value of every hold, and of a whole pay table."""
