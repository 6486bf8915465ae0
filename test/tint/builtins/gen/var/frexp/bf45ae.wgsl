// fn frexp(vec<3, fa>) -> __frexp_result_vec<3, fa>
fn frexp_bf45ae() {
  const arg_0 = vec3(1.);
  var res = frexp(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  frexp_bf45ae();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  frexp_bf45ae();
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_bf45ae();
}
