// fn frexp(vec<4, fa>) -> __frexp_result_vec<4, fa>
fn frexp_34bbfb() {
  var res = frexp(vec4(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  frexp_34bbfb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  frexp_34bbfb();
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_34bbfb();
}
