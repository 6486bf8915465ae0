// main is refused: 'subgroupAdd' cannot be written as GLSL
