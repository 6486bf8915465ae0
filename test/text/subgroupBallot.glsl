// ==== subgroupBallot/1a8251.wgsl
// fragment_main is refused: 'subgroupBallot' cannot be written as GLSL
