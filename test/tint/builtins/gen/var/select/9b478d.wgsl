// fn select(ia, ia, bool) -> ia
fn select_9b478d() {
  const arg_0 = 1;
  const arg_1 = 1;
  const arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_9b478d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_9b478d();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_9b478d();
}
