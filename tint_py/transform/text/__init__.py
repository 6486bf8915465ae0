"""The passes for Metal, Direct3D and OpenGL. `target.py` has the order that they share."""
