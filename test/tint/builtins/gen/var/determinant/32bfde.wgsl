enable f16;

// fn determinant(mat<4, 4, f16>) -> f16
fn determinant_32bfde() {
  var arg_0 = mat4x4<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h);
  var res = determinant(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  determinant_32bfde();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  determinant_32bfde();
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_32bfde();
}
