// fn bitcast<T: vec<4, u32>>(vec<4, i32>) -> vec<4, u32>
fn bitcast_a8c93f() {
  var arg_0 = vec4<i32>(1i);
  var res = bitcast<vec4<u32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_a8c93f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_a8c93f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_a8c93f();
}
