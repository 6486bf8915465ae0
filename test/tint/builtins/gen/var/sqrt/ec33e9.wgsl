enable f16;

// fn sqrt(f16) -> f16
fn sqrt_ec33e9() {
  var arg_0 = 1.h;
  var res = sqrt(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sqrt_ec33e9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sqrt_ec33e9();
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_ec33e9();
}
