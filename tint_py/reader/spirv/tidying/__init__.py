"""Rewrites those statements as a person would have written them."""
