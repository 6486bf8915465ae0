enable f16;

// fn transpose(mat<4, 3, f16>) -> mat<3, 4, f16>
fn transpose_5f36bf() {
  var res = transpose(mat4x3<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_5f36bf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_5f36bf();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_5f36bf();
}
