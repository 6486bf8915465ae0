enable f16;

// fn round(vec<3, f16>) -> vec<3, f16>
fn round_e1bba2() {
  var res = round(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  round_e1bba2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  round_e1bba2();
}

@compute @workgroup_size(1)
fn compute_main() {
  round_e1bba2();
}
