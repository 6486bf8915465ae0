enable f16;

// fn pow(vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn pow_f37b25() {
  var res = pow(vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_f37b25();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_f37b25();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_f37b25();
}
