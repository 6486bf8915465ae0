// fn trunc(vec<3, fa>) -> vec<3, fa>
fn trunc_117396() {
  const arg_0 = vec3(1.);
  var res = trunc(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  trunc_117396();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  trunc_117396();
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_117396();
}
