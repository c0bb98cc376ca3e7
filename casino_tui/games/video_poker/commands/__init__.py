"""Video poker's commands."""
