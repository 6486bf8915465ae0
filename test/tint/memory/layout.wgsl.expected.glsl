// main is refused: 'vec3<f16>' cannot be written as GLSL
