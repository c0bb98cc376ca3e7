"""The saved file: ledger, open rounds, history and settings, in SQLite."""
