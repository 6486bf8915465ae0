enable f16;

// fn dot(vec<2, f16>, vec<2, f16>) -> f16
fn dot_cd5a04() {
  var res = dot(vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_cd5a04();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_cd5a04();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_cd5a04();
}
