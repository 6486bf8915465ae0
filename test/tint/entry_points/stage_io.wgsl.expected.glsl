// vertex is refused: 'vec2<f16>' cannot be written as GLSL

// fragment is refused: 'vec2<f16>' cannot be written as GLSL
