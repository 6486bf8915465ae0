enable f16;

// fn sinh(vec<4, f16>) -> vec<4, f16>
fn sinh_ba7e25() {
  var res = sinh(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sinh_ba7e25();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sinh_ba7e25();
}

@compute @workgroup_size(1)
fn compute_main() {
  sinh_ba7e25();
}
