// ==== quadSwapDiagonal/15ac75.wgsl
// fragment_main is refused: 'vec2<f16>' cannot be written as GLSL

// ==== quadSwapDiagonal/2be5e7.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL

// ==== quadSwapDiagonal/331804.wgsl
// fragment_main is refused: 'quadSwapDiagonal' cannot be written as GLSL
