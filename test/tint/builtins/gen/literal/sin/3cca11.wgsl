enable f16;

// fn sin(vec<2, f16>) -> vec<2, f16>
fn sin_3cca11() {
  var res = sin(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sin_3cca11();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sin_3cca11();
}

@compute @workgroup_size(1)
fn compute_main() {
  sin_3cca11();
}
