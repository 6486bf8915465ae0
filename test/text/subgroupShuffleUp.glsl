// ==== subgroupShuffleUp/0990cd.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL

// ==== subgroupShuffleUp/1bb93f.wgsl
// fragment_main is refused: 'subgroupShuffleUp' cannot be written as GLSL

// ==== subgroupShuffleUp/23c7ca.wgsl
// fragment_main is refused: 'subgroupShuffleUp' cannot be written as GLSL
