// fn insertBits(u32, u32, u32, u32) -> u32
fn insertBits_e3e3a2() {
  var res = insertBits(1u, 1u, 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_e3e3a2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_e3e3a2();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_e3e3a2();
}
