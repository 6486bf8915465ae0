enable wgpu_int16;

// fn extractBits(vec<3, u16>, u32, u32) -> vec<3, u16>
fn extractBits_ad3f1d() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_ad3f1d();
}
