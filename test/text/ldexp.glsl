// ==== ldexp/3d90b4.wgsl
// fragment_main is refused: 'vec2<f16>' cannot be written as GLSL

// ==== ldexp/624e0c.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL

// ==== ldexp/7485ce.wgsl
// fragment_main is refused: 'vec3<f16>' cannot be written as GLSL
