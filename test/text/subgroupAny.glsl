// ==== subgroupAny/cddda0.wgsl
// fragment_main is refused: 'subgroupAny' cannot be written as GLSL
