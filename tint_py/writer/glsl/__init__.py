"""GLSL, for WebGL 2, OpenGL ES and OpenGL."""
