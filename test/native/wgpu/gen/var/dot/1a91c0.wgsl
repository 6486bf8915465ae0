enable wgpu_int16;

// fn dot(vec<2, i16>, vec<2, i16>) -> i16
fn dot_1a91c0() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = vec2<i16>(i16(1));
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_1a91c0();
}
