// fn select(vec<2, fa>, vec<2, fa>, bool) -> vec<2, fa>
fn select_4e60da() {
  const arg_0 = vec2(1.);
  const arg_1 = vec2(1.);
  const arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_4e60da();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_4e60da();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_4e60da();
}
