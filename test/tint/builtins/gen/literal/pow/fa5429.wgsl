enable f16;

// fn pow(vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn pow_fa5429() {
  var res = pow(vec3<f16>(1.h), vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_fa5429();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_fa5429();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_fa5429();
}
