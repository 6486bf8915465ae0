// fn max(vec<3, u32>, vec<3, u32>) -> vec<3, u32>
fn max_b1b73a() {
  var res = max(vec3<u32>(1u), vec3<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_b1b73a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_b1b73a();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_b1b73a();
}
