enable f16;

// fn pow(f16, f16) -> f16
fn pow_ce9ef5() {
  var arg_0 = 1.h;
  var arg_1 = 1.h;
  var res = pow(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_ce9ef5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_ce9ef5();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_ce9ef5();
}
