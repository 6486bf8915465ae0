// ==== acos/004aff.wgsl
// fragment_main is refused: 'vec2<f16>' cannot be written as GLSL

// ==== acos/203628.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL

// ==== acos/303e3d.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL
