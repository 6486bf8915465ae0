// ==== subgroupBroadcastFirst/0538e1.wgsl
// fragment_main is refused: 'subgroupBroadcastFirst' cannot be written as GLSL

// ==== subgroupBroadcastFirst/0e58ec.wgsl
// fragment_main is refused: 'vec3<f16>' cannot be written as GLSL

// ==== subgroupBroadcastFirst/151e52.wgsl
// fragment_main is refused: 'f16' cannot be written as GLSL
