// fn bitcast<T: vec<2, u32>>(vec<2, f32>) -> vec<2, u32>
fn bitcast_2b2738() {
  var arg_0 = vec2<f32>(1.f);
  var res = bitcast<vec2<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_2b2738();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_2b2738();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_2b2738();
}
