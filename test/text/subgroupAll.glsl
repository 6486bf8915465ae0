// ==== subgroupAll/c962bd.wgsl
// fragment_main is refused: 'subgroupAll' cannot be written as GLSL
