// fn saturate(vec<3, fa>) -> vec<3, fa>
fn saturate_d55822() {
  const arg_0 = vec3(1.);
  var res = saturate(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  saturate_d55822();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  saturate_d55822();
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_d55822();
}
