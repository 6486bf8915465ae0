// fn countOneBits(u32) -> u32
fn countOneBits_ae44f9() {
  var arg_0 = 1u;
  var res = countOneBits(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countOneBits_ae44f9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countOneBits_ae44f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_ae44f9();
}
