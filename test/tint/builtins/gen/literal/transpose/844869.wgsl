enable f16;

// fn transpose(mat<4, 4, f16>) -> mat<4, 4, f16>
fn transpose_844869() {
  var res = transpose(mat4x4<f16>(1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h, 1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_844869();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_844869();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_844869();
}
