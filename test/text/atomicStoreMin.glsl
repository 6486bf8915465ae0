// ==== atomicStoreMin/f5f229.wgsl
// fragment_main is refused: 'atomicStoreMin' cannot be written as GLSL
