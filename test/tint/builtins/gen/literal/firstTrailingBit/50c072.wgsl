// fn firstTrailingBit(vec<2, i32>) -> vec<2, i32>
fn firstTrailingBit_50c072() {
  var res = firstTrailingBit(vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  firstTrailingBit_50c072();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  firstTrailingBit_50c072();
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_50c072();
}
