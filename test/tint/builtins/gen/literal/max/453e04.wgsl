// fn max(vec<4, u32>, vec<4, u32>) -> vec<4, u32>
fn max_453e04() {
  var res = max(vec4<u32>(1u), vec4<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_453e04();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_453e04();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_453e04();
}
