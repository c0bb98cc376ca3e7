"""The basic strategy chart, and its rules in words. The odds fill it in."""
