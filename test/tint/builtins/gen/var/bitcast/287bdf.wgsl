// fn bitcast<T: vec<3, u32>>(vec<3, i32>) -> vec<3, u32>
fn bitcast_287bdf() {
  var arg_0 = vec3<i32>(1i);
  var res = bitcast<vec3<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_287bdf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_287bdf();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_287bdf();
}
