// fn select(vec<3, i32>, vec<3, i32>, bool) -> vec<3, i32>
fn select_8fa62c() {
  var res = select(vec3<i32>(1i), vec3<i32>(1i), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_8fa62c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_8fa62c();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_8fa62c();
}
