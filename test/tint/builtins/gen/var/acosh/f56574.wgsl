enable f16;

// fn acosh(vec<3, f16>) -> vec<3, f16>
fn acosh_f56574() {
  var arg_0 = vec3<f16>(1.h);
  var res = acosh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acosh_f56574();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acosh_f56574();
}

@compute @workgroup_size(1)
fn compute_main() {
  acosh_f56574();
}
