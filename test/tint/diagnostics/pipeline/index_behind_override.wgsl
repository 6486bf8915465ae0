@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;
override n = 4;

@compute @workgroup_size(1)
fn main() {
  if n >= 4 || o[n] > 0 {}
}
