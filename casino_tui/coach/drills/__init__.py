"""Drills: decisions with no money at stake, repeated until they are learnt."""
