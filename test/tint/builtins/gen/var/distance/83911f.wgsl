// fn distance(vec<3, fa>, vec<3, fa>) -> fa
fn distance_83911f() {
  const arg_0 = vec3(1.);
  const arg_1 = vec3(1.);
  var res = distance(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_83911f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_83911f();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_83911f();
}
