"""The passes that give a shader the meaning that WGSL promises. Targets share them."""
