"""A small typed IR with structured control flow. `nodes.py` states its invariants."""
