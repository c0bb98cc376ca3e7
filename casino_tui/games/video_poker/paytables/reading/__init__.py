"""Pay tables as people have them: TOML, JSON, or any text with a hand and its pays on each line."""
