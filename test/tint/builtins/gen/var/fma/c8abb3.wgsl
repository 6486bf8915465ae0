enable f16;

// fn fma(f16, f16, f16) -> f16
fn fma_c8abb3() {
  var arg_0 = 1.h;
  var arg_1 = 1.h;
  var arg_2 = 1.h;
  var res = fma(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_c8abb3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_c8abb3();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_c8abb3();
}
