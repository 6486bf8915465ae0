// ==== subgroupXor/468721.wgsl
// fragment_main is refused: 'subgroupXor' cannot be written as GLSL

// ==== subgroupXor/473de8.wgsl
// fragment_main is refused: 'subgroupXor' cannot be written as GLSL

// ==== subgroupXor/694b17.wgsl
// fragment_main is refused: 'subgroupXor' cannot be written as GLSL
