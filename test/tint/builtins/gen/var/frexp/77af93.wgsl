// fn frexp(vec<4, f32>) -> __frexp_result_vec<4, f32>
fn frexp_77af93() {
  var arg_0 = vec4<f32>(1.f);
  var res = frexp(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  frexp_77af93();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  frexp_77af93();
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_77af93();
}
