// fn select(vec<4, i32>, vec<4, i32>, vec<4, bool>) -> vec<4, i32>
fn select_a2860e() {
  var res = select(vec4<i32>(1i), vec4<i32>(1i), vec4<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_a2860e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_a2860e();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_a2860e();
}
