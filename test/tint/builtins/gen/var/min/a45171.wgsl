// fn min(vec<3, i32>, vec<3, i32>) -> vec<3, i32>
fn min_a45171() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = vec3<i32>(1i);
  var res = min(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_a45171();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_a45171();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_a45171();
}
