// ==== subgroupShuffleDown/10eb45.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL

// ==== subgroupShuffleDown/1b530f.wgsl
// fragment_main is refused: 'subgroupShuffleDown' cannot be written as GLSL

// ==== subgroupShuffleDown/257ff0.wgsl
// fragment_main is refused: 'subgroupShuffleDown' cannot be written as GLSL
