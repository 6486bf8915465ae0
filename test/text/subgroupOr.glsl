// ==== subgroupOr/03343f.wgsl
// fragment_main is refused: 'subgroupOr' cannot be written as GLSL

// ==== subgroupOr/0bc264.wgsl
// fragment_main is refused: 'subgroupOr' cannot be written as GLSL

// ==== subgroupOr/3f60e0.wgsl
// fragment_main is refused: 'subgroupOr' cannot be written as GLSL
