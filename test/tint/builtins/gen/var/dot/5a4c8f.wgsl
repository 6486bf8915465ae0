// fn dot(vec<3, fa>, vec<3, fa>) -> fa
fn dot_5a4c8f() {
  const arg_0 = vec3(1.);
  const arg_1 = vec3(1.);
  var res = dot(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_5a4c8f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_5a4c8f();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_5a4c8f();
}
