// fn select(vec<3, u32>, vec<3, u32>, bool) -> vec<3, u32>
fn select_b04721() {
  var res = select(vec3<u32>(1u), vec3<u32>(1u), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_b04721();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_b04721();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_b04721();
}
