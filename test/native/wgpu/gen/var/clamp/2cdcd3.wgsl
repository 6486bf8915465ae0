enable wgpu_int16;

// fn clamp(vec<2, i16>, vec<2, i16>, vec<2, i16>) -> vec<2, i16>
fn clamp_2cdcd3() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = vec2<i16>(i16(1));
  var arg_2 = vec2<i16>(i16(1));
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_2cdcd3();
}
