"""Video poker: the machine, and the pay tables that it can be set to."""
