// fn insertBits(vec<3, u32>, vec<3, u32>, u32, u32) -> vec<3, u32>
fn insertBits_87826b() {
  var res = insertBits(vec3<u32>(1u), vec3<u32>(1u), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_87826b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_87826b();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_87826b();
}
