// fn min(vec<4, ia>, vec<4, ia>) -> vec<4, ia>
fn min_af364e() {
  const arg_0 = vec4(1);
  const arg_1 = vec4(1);
  var res = min(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_af364e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_af364e();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_af364e();
}
