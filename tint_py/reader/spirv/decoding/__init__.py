"""Takes a module's words apart, and surveys how it uses what it declares."""
