"""The printer that MSL, HLSL and GLSL share. A `Language` gives it their spellings."""
