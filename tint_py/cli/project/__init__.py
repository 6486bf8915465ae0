"""`tint-py.toml`: its keys, how they add up, and what they ask to be built."""
