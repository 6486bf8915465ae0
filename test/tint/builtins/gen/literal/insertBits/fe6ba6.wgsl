// fn insertBits(vec<2, i32>, vec<2, i32>, u32, u32) -> vec<2, i32>
fn insertBits_fe6ba6() {
  var res = insertBits(vec2<i32>(1i), vec2<i32>(1i), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_fe6ba6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_fe6ba6();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_fe6ba6();
}
