enable f16;

// fn round(vec<2, f16>) -> vec<2, f16>
fn round_d87e84() {
  var arg_0 = vec2<f16>(1.h);
  var res = round(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  round_d87e84();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  round_d87e84();
}

@compute @workgroup_size(1)
fn compute_main() {
  round_d87e84();
}
