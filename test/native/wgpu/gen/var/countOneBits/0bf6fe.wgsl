enable wgpu_int16;

// fn countOneBits(vec<4, i16>) -> vec<4, i16>
fn countOneBits_0bf6fe() {
  var arg_0 = vec4<i16>(i16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_0bf6fe();
}
