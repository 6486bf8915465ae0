enable f16;

// fn atan(vec<3, f16>) -> vec<3, f16>
fn atan_a5f421() {
  var res = atan(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan_a5f421();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan_a5f421();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan_a5f421();
}
