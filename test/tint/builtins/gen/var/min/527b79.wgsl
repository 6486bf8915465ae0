// fn min(vec<2, ia>, vec<2, ia>) -> vec<2, ia>
fn min_527b79() {
  const arg_0 = vec2(1);
  const arg_1 = vec2(1);
  var res = min(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_527b79();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_527b79();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_527b79();
}
