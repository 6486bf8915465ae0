// fn bitcast<T: vec<4, u32>>(vec<4, u32>) -> vec<4, u32>
fn bitcast_7ffa9c() {
  var arg_0 = vec4<u32>(1u);
  var res = bitcast<vec4<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_7ffa9c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_7ffa9c();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_7ffa9c();
}
