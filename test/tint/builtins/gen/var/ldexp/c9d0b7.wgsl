// fn ldexp(f32, ia) -> f32
fn ldexp_c9d0b7() {
  const arg_0 = 1.f;
  const arg_1 = 1;
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_c9d0b7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_c9d0b7();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_c9d0b7();
}
