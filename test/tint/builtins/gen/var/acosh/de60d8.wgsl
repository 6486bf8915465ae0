enable f16;

// fn acosh(vec<4, f16>) -> vec<4, f16>
fn acosh_de60d8() {
  var arg_0 = vec4<f16>(1.h);
  var res = acosh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acosh_de60d8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acosh_de60d8();
}

@compute @workgroup_size(1)
fn compute_main() {
  acosh_de60d8();
}
