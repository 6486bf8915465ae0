enable dual_source_blending;
struct Pair { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }
struct A { @location(0) @blend_src(0) a: vec4f }
struct B { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec3f }
struct C { @location(0) @blend_src(2) a: vec4f }
@fragment fn d(pair: Pair) {}
