enable wgpu_int16;

// fn firstTrailingBit(vec<3, u16>) -> vec<3, u16>
fn firstTrailingBit_7b6c49() {
  var arg_0 = vec3<u16>(u16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_7b6c49();
}
