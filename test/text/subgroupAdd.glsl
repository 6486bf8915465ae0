// ==== subgroupAdd/0dd12a.wgsl
// fragment_main is refused: 'vec3<f16>' cannot be written as GLSL

// ==== subgroupAdd/1280c8.wgsl
// fragment_main is refused: 'subgroupAdd' cannot be written as GLSL

// ==== subgroupAdd/1eb429.wgsl
// fragment_main is refused: 'subgroupAdd' cannot be written as GLSL
