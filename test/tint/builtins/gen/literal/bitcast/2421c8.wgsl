// fn bitcast<T: vec<2, f32>>(vec<2, u32>) -> vec<2, f32>
fn bitcast_2421c8() {
  var res = bitcast<vec2<f32>>(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_2421c8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_2421c8();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_2421c8();
}
