"""Many shaders, or many variants of one, across the cores."""
