enable wgpu_int16;

// fn clamp(vec<2, u16>, vec<2, u16>, vec<2, u16>) -> vec<2, u16>
fn clamp_d05d6d() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var arg_2 = vec2<u16>(u16(1));
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_d05d6d();
}
