enable wgpu_int16;

// fn clamp(vec<4, u16>, vec<4, u16>, vec<4, u16>) -> vec<4, u16>
fn clamp_c2d3b2() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = vec4<u16>(u16(1));
  var arg_2 = vec4<u16>(u16(1));
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_c2d3b2();
}
