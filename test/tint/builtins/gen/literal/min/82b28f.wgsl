// fn min(vec<2, u32>, vec<2, u32>) -> vec<2, u32>
fn min_82b28f() {
  var res = min(vec2<u32>(1u), vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_82b28f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_82b28f();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_82b28f();
}
