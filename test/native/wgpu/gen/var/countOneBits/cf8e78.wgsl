enable wgpu_int16;

// fn countOneBits(vec<3, i16>) -> vec<3, i16>
fn countOneBits_cf8e78() {
  var arg_0 = vec3<i16>(i16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_cf8e78();
}
