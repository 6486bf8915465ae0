// ==== quadSwapY/06a67c.wgsl
// fragment_main is refused: 'quadSwapY' cannot be written as GLSL

// ==== quadSwapY/0c4938.wgsl
// fragment_main is refused: 'quadSwapY' cannot be written as GLSL

// ==== quadSwapY/0d05a8.wgsl
// fragment_main is refused: 'quadSwapY' cannot be written as GLSL
