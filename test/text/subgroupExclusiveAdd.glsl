// ==== subgroupExclusiveAdd/01de08.wgsl
// fragment_main is refused: 'vec2<f16>' cannot be written as GLSL

// ==== subgroupExclusiveAdd/0ff95a.wgsl
// fragment_main is refused: 'subgroupExclusiveAdd' cannot be written as GLSL

// ==== subgroupExclusiveAdd/406ab4.wgsl
// fragment_main is refused: 'subgroupExclusiveAdd' cannot be written as GLSL
