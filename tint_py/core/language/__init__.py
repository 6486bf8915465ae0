"""WGSL's fixed words: address spaces, shader stages, extensions and built-in values."""
