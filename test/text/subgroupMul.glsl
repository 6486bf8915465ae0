// ==== subgroupMul/0de9d3.wgsl
// fragment_main is refused: 'subgroupMul' cannot be written as GLSL

// ==== subgroupMul/2941a2.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL

// ==== subgroupMul/3fe886.wgsl
// fragment_main is refused: 'subgroupMul' cannot be written as GLSL
