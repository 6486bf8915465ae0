// ==== subgroupMin/030ad6.wgsl
// fragment_main is refused: 'subgroupMin' cannot be written as GLSL

// ==== subgroupMin/0bc13a.wgsl
// fragment_main is refused: 'subgroupMin' cannot be written as GLSL

// ==== subgroupMin/1de104.wgsl
// fragment_main is refused: 'subgroupMin' cannot be written as GLSL
