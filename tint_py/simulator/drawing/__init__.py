"""Draws triangles. `draw.py` is the way in."""
