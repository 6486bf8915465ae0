"""Metal Shading Language."""
