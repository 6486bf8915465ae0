// fn bitcast<T: vec<4, u32>>(vec<4, ia>) -> vec<4, u32>
fn bitcast_160c09() {
  var res = bitcast<vec4<u32>>(vec4(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_160c09();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_160c09();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_160c09();
}
