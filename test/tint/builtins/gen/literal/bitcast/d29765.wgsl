// fn bitcast<T: vec<2, u32>>(vec<2, u32>) -> vec<2, u32>
fn bitcast_d29765() {
  var res = bitcast<vec2<u32>>(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_d29765();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_d29765();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_d29765();
}
