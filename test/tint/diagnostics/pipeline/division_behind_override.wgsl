@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;
override n = 0;

@compute @workgroup_size(1)
fn main() {
  if n > 0 && o[0] / n > 0 {}
}
