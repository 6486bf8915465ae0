// fn cos(vec<3, fa>) -> vec<3, fa>
fn cos_6b1fdf() {
  const arg_0 = vec3(1.);
  var res = cos(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cos_6b1fdf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cos_6b1fdf();
}

@compute @workgroup_size(1)
fn compute_main() {
  cos_6b1fdf();
}
