"""Prints a checked program as WGSL, readable or minified, with a source map."""
