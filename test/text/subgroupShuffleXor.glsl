// ==== subgroupShuffleXor/071aa0.wgsl
// fragment_main is refused: 'subgroupShuffleXor' cannot be written as GLSL

// ==== subgroupShuffleXor/08f588.wgsl
// fragment_main is refused: 'subgroupShuffleXor' cannot be written as GLSL

// ==== subgroupShuffleXor/1d36b6.wgsl
// fragment_main is refused: 'subgroupShuffleXor' cannot be written as GLSL
