// fn select(vec<3, f32>, vec<3, f32>, bool) -> vec<3, f32>
fn select_78be5f() {
  var res = select(vec3<f32>(1.f), vec3<f32>(1.f), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_78be5f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_78be5f();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_78be5f();
}
