"""Reads SPIR-V, and writes the WGSL that means the same. `read.py` has the steps."""
