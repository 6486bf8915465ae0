enable wgpu_int16;

// fn countOneBits(vec<4, u16>) -> vec<4, u16>
fn countOneBits_f6ef38() {
  var arg_0 = vec4<u16>(u16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_f6ef38();
}
