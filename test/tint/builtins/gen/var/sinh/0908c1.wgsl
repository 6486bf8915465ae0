enable f16;

// fn sinh(vec<3, f16>) -> vec<3, f16>
fn sinh_0908c1() {
  var arg_0 = vec3<f16>(1.h);
  var res = sinh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sinh_0908c1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sinh_0908c1();
}

@compute @workgroup_size(1)
fn compute_main() {
  sinh_0908c1();
}
