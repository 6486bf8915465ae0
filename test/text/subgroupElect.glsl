// ==== subgroupElect/3943d6.wgsl
// fragment_main is refused: 'subgroupElect' cannot be written as GLSL
