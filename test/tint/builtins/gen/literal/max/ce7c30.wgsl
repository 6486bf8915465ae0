// fn max(i32, i32) -> i32
fn max_ce7c30() {
  var res = max(1i, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_ce7c30();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_ce7c30();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_ce7c30();
}
