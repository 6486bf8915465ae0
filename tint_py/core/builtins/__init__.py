"""The tables of built-in functions, operators and predeclared names."""
