// fn insertBits(vec<4, u32>, vec<4, u32>, u32, u32) -> vec<4, u32>
fn insertBits_51ede1() {
  var res = insertBits(vec4<u32>(1u), vec4<u32>(1u), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_51ede1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_51ede1();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_51ede1();
}
