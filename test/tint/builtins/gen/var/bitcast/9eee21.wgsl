// fn bitcast<T: vec<3, i32>>(vec<3, i32>) -> vec<3, i32>
fn bitcast_9eee21() {
  var arg_0 = vec3<i32>(1i);
  var res = bitcast<vec3<i32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_9eee21();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_9eee21();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_9eee21();
}
