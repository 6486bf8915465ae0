enable f16;

// fn atan2(vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn atan2_d983ab() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = vec4<f16>(1.h);
  var res = atan2(arg_0, arg_1);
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
