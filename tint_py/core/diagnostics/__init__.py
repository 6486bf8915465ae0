"""Sources, and what is said about them: problems inside the compiler, and diagnostics outside."""
