// fn bitcast<T: vec<2, u32>>(vec<2, ia>) -> vec<2, u32>
fn bitcast_70b121() {
  var res = bitcast<vec2<u32>>(vec2(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_70b121();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_70b121();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_70b121();
}
