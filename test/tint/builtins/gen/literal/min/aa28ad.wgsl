// fn min(vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn min_aa28ad() {
  var res = min(vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_aa28ad();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_aa28ad();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_aa28ad();
}
