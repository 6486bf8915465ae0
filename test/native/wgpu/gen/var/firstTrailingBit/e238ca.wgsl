enable wgpu_int16;

// fn firstTrailingBit(vec<4, u16>) -> vec<4, u16>
fn firstTrailingBit_e238ca() {
  var arg_0 = vec4<u16>(u16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_e238ca();
}
