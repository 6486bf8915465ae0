// fn dot(vec<2, u32>, vec<2, u32>) -> u32
fn dot_97c7ee() {
  var res = dot(vec2<u32>(1u), vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_97c7ee();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_97c7ee();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_97c7ee();
}
