override count = 4;
struct A { s: sampler }
struct B { tail: array<f32>, after: f32 }
struct C { sized: array<f32, count> }
struct Tail { tail: array<f32> }
struct D { nested: Tail }
struct E { @align(24) a: f32 }
struct F { @align(4) a: vec4f }
struct G { @size(8) a: vec3f }
struct H { @size(16) a: array<f32> }
