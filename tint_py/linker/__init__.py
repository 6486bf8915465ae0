"""WESL: from a main module, and those that it imports, to one tree of plain WGSL."""
