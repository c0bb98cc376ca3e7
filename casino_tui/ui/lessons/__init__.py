"""Lessons: a few steps that are played at the real table, with chosen cards."""
