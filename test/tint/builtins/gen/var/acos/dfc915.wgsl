// fn acos(vec<2, f32>) -> vec<2, f32>
fn acos_dfc915() {
  var arg_0 = vec2<f32>(1.f);
  var res = acos(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acos_dfc915();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acos_dfc915();
}

@compute @workgroup_size(1)
fn compute_main() {
  acos_dfc915();
}
