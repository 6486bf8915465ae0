enable wgpu_int16;

// fn insertBits(vec<4, i16>, vec<4, i16>, u32, u32) -> vec<4, i16>
fn insertBits_0f1fa9() {
  var arg_0 = vec4<i16>(i16(1));
  var arg_1 = vec4<i16>(i16(1));
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_0f1fa9();
}
