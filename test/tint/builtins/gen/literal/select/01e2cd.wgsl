// fn select(vec<3, i32>, vec<3, i32>, vec<3, bool>) -> vec<3, i32>
fn select_01e2cd() {
  var res = select(vec3<i32>(1i), vec3<i32>(1i), vec3<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_01e2cd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_01e2cd();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_01e2cd();
}
