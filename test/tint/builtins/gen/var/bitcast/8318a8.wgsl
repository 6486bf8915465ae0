// fn bitcast<T: vec<3, u32>>(vec<3, u32>) -> vec<3, u32>
fn bitcast_8318a8() {
  var arg_0 = vec3<u32>(1u);
  var res = bitcast<vec3<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_8318a8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_8318a8();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8318a8();
}
