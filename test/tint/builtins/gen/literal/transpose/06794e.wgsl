enable f16;

// fn transpose(mat<3, 3, f16>) -> mat<3, 3, f16>
fn transpose_06794e() {
  var res = transpose(mat3x3<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_06794e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_06794e();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_06794e();
}
