"""Rewrites of valid SPIR-V that some driver gets wrong. `table.py` lists them, with sources."""
