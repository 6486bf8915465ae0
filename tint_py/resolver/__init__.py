"""Gives a syntax tree its meaning, and holds it to every rule. `resolve.py` is the way in."""
