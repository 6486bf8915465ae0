enable wgpu_int16;

// fn firstTrailingBit(vec<4, i16>) -> vec<4, i16>
fn firstTrailingBit_f58b45() {
  var arg_0 = vec4<i16>(i16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_f58b45();
}
