"""Variables, buffers and textures, and how a caller's arrays become them."""
