// fn select(vec<4, i32>, vec<4, i32>, bool) -> vec<4, i32>
fn select_ab069f() {
  var res = select(vec4<i32>(1i), vec4<i32>(1i), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_ab069f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_ab069f();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_ab069f();
}
