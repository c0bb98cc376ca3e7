"""A visit to the casino: tables, the bankroll, the coach, drills and statistics."""
