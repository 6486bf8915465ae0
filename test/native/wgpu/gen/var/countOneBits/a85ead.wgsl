enable wgpu_int16;

// fn countOneBits(vec<2, u16>) -> vec<2, u16>
fn countOneBits_a85ead() {
  var arg_0 = vec2<u16>(u16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_a85ead();
}
