enable wgpu_int16;

// fn clamp(vec<3, u16>, vec<3, u16>, vec<3, u16>) -> vec<3, u16>
fn clamp_5442fb() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = vec3<u16>(u16(1));
  var arg_2 = vec3<u16>(u16(1));
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_5442fb();
}
