// ==== subgroupBroadcast/02f329.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL

// ==== subgroupBroadcast/07e2d8.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL

// ==== subgroupBroadcast/08beca.wgsl
// fragment_main is refused: 'subgroupBroadcast' cannot be written as GLSL
