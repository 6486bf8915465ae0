// fn insertBits(vec<2, u32>, vec<2, u32>, u32, u32) -> vec<2, u32>
fn insertBits_3c7ba5() {
  var res = insertBits(vec2<u32>(1u), vec2<u32>(1u), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_3c7ba5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_3c7ba5();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_3c7ba5();
}
