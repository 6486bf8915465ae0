// fn atan2(fa, fa) -> fa
fn atan2_034ace() {
  var res = atan2(1., 1.);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan2_034ace();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan2_034ace();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan2_034ace();
}
