// fn bitcast<T: vec<4, u32>>(vec<4, f32>) -> vec<4, u32>
fn bitcast_8d184c() {
  var arg_0 = vec4<f32>(1.f);
  var res = bitcast<vec4<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_8d184c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_8d184c();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8d184c();
}
