// fn select(vec<2, f32>, vec<2, f32>, bool) -> vec<2, f32>
fn select_bf3d29() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = vec2<f32>(1.f);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_bf3d29();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_bf3d29();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_bf3d29();
}
