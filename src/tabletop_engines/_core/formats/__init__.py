"""JSON, its schema, TOML and JSON Lines."""
