"""The WGSL reader. `wgsl.ebnf` defines the syntax; `read.py` is the way in."""
