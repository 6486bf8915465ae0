// fn trunc(fa) -> fa
fn trunc_7d6ded() {
  var res = trunc(1.);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  trunc_7d6ded();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  trunc_7d6ded();
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_7d6ded();
}
