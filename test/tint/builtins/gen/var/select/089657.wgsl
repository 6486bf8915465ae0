// fn select(vec<3, fa>, vec<3, fa>, bool) -> vec<3, fa>
fn select_089657() {
  const arg_0 = vec3(1.);
  const arg_1 = vec3(1.);
  const arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_089657();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_089657();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_089657();
}
