enable f16;

// fn transpose(mat<2, 4, f16>) -> mat<4, 2, f16>
fn transpose_faeb05() {
  var res = transpose(mat2x4<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_faeb05();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_faeb05();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_faeb05();
}
