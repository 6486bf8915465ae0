// fn bitcast<T: vec<3, f32>>(vec<3, i32>) -> vec<3, f32>
fn bitcast_332f78() {
  var res = bitcast<vec3<f32>>(vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_332f78();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_332f78();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_332f78();
}
