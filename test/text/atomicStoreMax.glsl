// ==== atomicStoreMax/707bde.wgsl
// fragment_main is refused: 'atomicStoreMax' cannot be written as GLSL
