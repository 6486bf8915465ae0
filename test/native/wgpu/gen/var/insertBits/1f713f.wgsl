enable wgpu_int16;

// fn insertBits(vec<3, u16>, vec<3, u16>, u32, u32) -> vec<3, u16>
fn insertBits_1f713f() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = vec3<u16>(u16(1));
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_1f713f();
}
