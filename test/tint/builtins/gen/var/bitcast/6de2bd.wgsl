// fn bitcast<T: vec<4, i32>>(vec<4, f32>) -> vec<4, i32>
fn bitcast_6de2bd() {
  var arg_0 = vec4<f32>(1.f);
  var res = bitcast<vec4<i32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_6de2bd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_6de2bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_6de2bd();
}
