// fn countOneBits(i32) -> i32
fn countOneBits_fd88b2() {
  var res = countOneBits(1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countOneBits_fd88b2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countOneBits_fd88b2();
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_fd88b2();
}
