"""WGSL's operators and built-in functions, on arrays."""
