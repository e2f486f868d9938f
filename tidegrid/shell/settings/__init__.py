"""What a player may change, and the TOML file that keeps it."""
