enable wgpu_int16;

// fn countOneBits(vec<3, u16>) -> vec<3, u16>
fn countOneBits_cd256b() {
  var arg_0 = vec3<u16>(u16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_cd256b();
}
