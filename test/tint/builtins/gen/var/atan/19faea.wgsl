enable f16;

// fn atan(vec<4, f16>) -> vec<4, f16>
fn atan_19faea() {
  var arg_0 = vec4<f16>(1.h);
  var res = atan(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan_19faea();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan_19faea();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan_19faea();
}
