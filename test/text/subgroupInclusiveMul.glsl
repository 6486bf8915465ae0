// ==== subgroupInclusiveMul/01dc9b.wgsl
// fragment_main is refused: 'subgroupInclusiveMul' cannot be written as GLSL

// ==== subgroupInclusiveMul/10a1ef.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL

// ==== subgroupInclusiveMul/1cdf5c.wgsl
// fragment_main is refused: 'subgroupInclusiveMul' cannot be written as GLSL
