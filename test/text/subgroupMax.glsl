// ==== subgroupMax/0b0375.wgsl
// fragment_main is refused: 'subgroupMax' cannot be written as GLSL

// ==== subgroupMax/15ccbf.wgsl
// fragment_main is refused: 'subgroupMax' cannot be written as GLSL

// ==== subgroupMax/1a1a5f.wgsl
// fragment_main is refused: 'subgroupMax' cannot be written as GLSL
