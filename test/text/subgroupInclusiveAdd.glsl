// ==== subgroupInclusiveAdd/1b7680.wgsl
// fragment_main is refused: 'subgroupInclusiveAdd' cannot be written as GLSL

// ==== subgroupInclusiveAdd/367caa.wgsl
// fragment_main is refused: 'subgroupInclusiveAdd' cannot be written as GLSL

// ==== subgroupInclusiveAdd/58ea3d.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL
