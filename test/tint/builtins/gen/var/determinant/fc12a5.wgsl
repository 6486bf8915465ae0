enable f16;

// fn determinant(mat<2, 2, f16>) -> f16
fn determinant_fc12a5() {
  var arg_0 = mat2x2<f16>(1.h, 1.h, 1.h, 1.h);
  var res = determinant(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  determinant_fc12a5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  determinant_fc12a5();
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_fc12a5();
}
