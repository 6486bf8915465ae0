"""Typed program to IR, with override values applied. `shader.py` is the way in."""
