enable wgpu_int16;

// fn firstTrailingBit(vec<2, u16>) -> vec<2, u16>
fn firstTrailingBit_094111() {
  var arg_0 = vec2<u16>(u16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_094111();
}
