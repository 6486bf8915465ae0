// fn exp2(vec<3, fa>) -> vec<3, fa>
fn exp2_303753() {
  const arg_0 = vec3(1.);
  var res = exp2(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_303753();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_303753();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_303753();
}
