// ==== quadBroadcast/0464d1.wgsl
// fragment_main is refused: 'vec2<f16>' cannot be written as GLSL

// ==== quadBroadcast/0639ea.wgsl
// fragment_main is refused: 'quadBroadcast' cannot be written as GLSL

// ==== quadBroadcast/0cc513.wgsl
// fragment_main is refused: 'quadBroadcast' cannot be written as GLSL
