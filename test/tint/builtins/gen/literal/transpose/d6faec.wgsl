enable f16;

// fn transpose(mat<2, 3, f16>) -> mat<3, 2, f16>
fn transpose_d6faec() {
  var res = transpose(mat2x3<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_d6faec();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_d6faec();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_d6faec();
}
