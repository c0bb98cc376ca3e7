"""Opening a save, and bringing an older one up to date."""
