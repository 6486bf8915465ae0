// fn frexp(vec<2, f32>) -> __frexp_result_vec<2, f32>
fn frexp_eb2421() {
  var arg_0 = vec2<f32>(1.f);
  var res = frexp(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  frexp_eb2421();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  frexp_eb2421();
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_eb2421();
}
