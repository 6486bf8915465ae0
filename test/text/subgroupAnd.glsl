// ==== subgroupAnd/1877b3.wgsl
// fragment_main is refused: 'subgroupAnd' cannot be written as GLSL

// ==== subgroupAnd/376802.wgsl
// fragment_main is refused: 'subgroupAnd' cannot be written as GLSL

// ==== subgroupAnd/4adc72.wgsl
// fragment_main is refused: 'subgroupAnd' cannot be written as GLSL
