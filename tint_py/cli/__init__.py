"""The `tint-py` command. `main.py` is the way in."""
