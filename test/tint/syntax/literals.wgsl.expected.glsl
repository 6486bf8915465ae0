// main is refused: 'vec4<f16>' cannot be written as GLSL
