// fn ldexp(fa, i32) -> fa
fn ldexp_71ebe3() {
  const arg_0 = 1.;
  const arg_1 = 1i;
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_71ebe3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_71ebe3();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_71ebe3();
}
