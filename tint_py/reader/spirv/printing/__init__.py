"""Gives them names, and writes them as text."""
