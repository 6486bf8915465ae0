enable f16;

// fn cosh(f16) -> f16
fn cosh_2ed778() {
  var arg_0 = 1.h;
  var res = cosh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cosh_2ed778();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cosh_2ed778();
}

@compute @workgroup_size(1)
fn compute_main() {
  cosh_2ed778();
}
