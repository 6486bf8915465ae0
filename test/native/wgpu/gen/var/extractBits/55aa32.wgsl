enable wgpu_int16;

// fn extractBits(vec<4, u16>, u32, u32) -> vec<4, u16>
fn extractBits_55aa32() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_55aa32();
}
