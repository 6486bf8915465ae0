"""What every stage shares: sources, diagnostics, types, constants and the built-in tables."""
