// fn bitcast<T: vec<3, i32>>(vec<3, f32>) -> vec<3, i32>
fn bitcast_b28cbd() {
  var arg_0 = vec3<f32>(1.f);
  var res = bitcast<vec3<i32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_b28cbd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_b28cbd();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_b28cbd();
}
