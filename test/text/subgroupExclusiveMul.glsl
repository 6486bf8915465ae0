// ==== subgroupExclusiveMul/000b92.wgsl
// fragment_main is refused: 'subgroupExclusiveMul' cannot be written as GLSL

// ==== subgroupExclusiveMul/019660.wgsl
// fragment_main is refused: 'subgroupExclusiveMul' cannot be written as GLSL

// ==== subgroupExclusiveMul/0a04d5.wgsl
// fragment_main is refused: 'subgroupExclusiveMul' cannot be written as GLSL
