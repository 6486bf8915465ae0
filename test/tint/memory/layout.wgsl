enable f16;

struct Inner { @size(8) flag: u32, half_vector: vec3h }
struct Outer {
  first: f32,
  @align(32) inner: array<Inner, 2>,
  matrix: mat2x3f,
  rest: array<vec3u>,
}

@group(0) @binding(0) var<storage, read_write> outer: Outer;

@compute @workgroup_size(1)
fn main() {
  outer.inner[1] = outer.inner[0];
  outer.matrix *= outer.first;
  outer.rest[1].x = arrayLength(&outer.rest);
}
