"""The `casino` command and the Textual app: all that has to know every game."""
