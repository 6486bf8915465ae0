enable wgpu_int16;

// fn firstTrailingBit(vec<2, i16>) -> vec<2, i16>
fn firstTrailingBit_eab709() {
  var arg_0 = vec2<i16>(i16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_eab709();
}
