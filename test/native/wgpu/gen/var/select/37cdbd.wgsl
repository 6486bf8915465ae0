enable wgpu_int16;

// fn select(vec<2, i16>, vec<2, i16>, vec<2, bool>) -> vec<2, i16>
fn select_37cdbd() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = vec2<i16>(i16(1));
  var arg_2 = vec2<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_37cdbd();
}
