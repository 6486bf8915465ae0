"""Typed program to IR, with override values applied. `module.py` is the way in."""
