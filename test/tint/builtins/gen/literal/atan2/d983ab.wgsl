enable f16;

// fn atan2(vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn atan2_d983ab() {
  var res = atan2(vec4<f16>(1.h), vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan2_d983ab();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan2_d983ab();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan2_d983ab();
}
