enable wgpu_int16;

// fn firstTrailingBit(vec<3, i16>) -> vec<3, i16>
fn firstTrailingBit_18709b() {
  var arg_0 = vec3<i16>(i16(1));
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_18709b();
}
