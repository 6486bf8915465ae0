// fn all(bool) -> bool
fn all_353d6a() {
  var res = all(true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  all_353d6a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  all_353d6a();
}

@compute @workgroup_size(1)
fn compute_main() {
  all_353d6a();
}
