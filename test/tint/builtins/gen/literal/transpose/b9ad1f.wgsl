enable f16;

// fn transpose(mat<3, 2, f16>) -> mat<2, 3, f16>
fn transpose_b9ad1f() {
  var res = transpose(mat3x2<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_b9ad1f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_b9ad1f();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_b9ad1f();
}
