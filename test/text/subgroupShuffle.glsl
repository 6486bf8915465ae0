// ==== subgroupShuffle/030422.wgsl
// fragment_main is refused: 'subgroupShuffle' cannot be written as GLSL

// ==== subgroupShuffle/1f664c.wgsl
// fragment_main is refused: 'subgroupShuffle' cannot be written as GLSL

// ==== subgroupShuffle/21f083.wgsl
// fragment_main is refused: 'subgroupShuffle' cannot be written as GLSL
