// fn bitcast<T: vec<3, u32>>(vec<3, ia>) -> vec<3, u32>
fn bitcast_f756cd() {
  var res = bitcast<vec3<u32>>(vec3(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_f756cd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_f756cd();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_f756cd();
}
