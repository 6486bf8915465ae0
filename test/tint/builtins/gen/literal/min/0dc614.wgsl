// fn min(vec<4, u32>, vec<4, u32>) -> vec<4, u32>
fn min_0dc614() {
  var res = min(vec4<u32>(1u), vec4<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_0dc614();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_0dc614();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_0dc614();
}
