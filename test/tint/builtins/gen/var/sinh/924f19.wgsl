enable f16;

// fn sinh(vec<2, f16>) -> vec<2, f16>
fn sinh_924f19() {
  var arg_0 = vec2<f16>(1.h);
  var res = sinh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sinh_924f19();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sinh_924f19();
}

@compute @workgroup_size(1)
fn compute_main() {
  sinh_924f19();
}
