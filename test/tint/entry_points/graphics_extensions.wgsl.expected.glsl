// vertex is refused: GLSL 300 es does not have '@builtin(clip_distances)': it takes at least 330

// fragment is refused: GLSL 320 es does not have '@blend_src': it takes at least 330
