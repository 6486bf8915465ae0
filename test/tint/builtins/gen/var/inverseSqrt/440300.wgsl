enable f16;

// fn inverseSqrt(f16) -> f16
fn inverseSqrt_440300() {
  var arg_0 = 1.h;
  var res = inverseSqrt(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  inverseSqrt_440300();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  inverseSqrt_440300();
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_440300();
}
