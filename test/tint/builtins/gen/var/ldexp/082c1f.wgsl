enable f16;

// fn ldexp(f16, ia) -> f16
fn ldexp_082c1f() {
  const arg_0 = 1.h;
  const arg_1 = 1;
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_082c1f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_082c1f();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_082c1f();
}
