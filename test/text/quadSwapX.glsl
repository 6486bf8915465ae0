// ==== quadSwapX/02834c.wgsl
// fragment_main is refused: 'vec4<f16>' cannot be written as GLSL

// ==== quadSwapX/053f3b.wgsl
// fragment_main is refused: 'quadSwapX' cannot be written as GLSL

// ==== quadSwapX/07f1fc.wgsl
// fragment_main is refused: 'quadSwapX' cannot be written as GLSL
