enable wgpu_int16;

// fn select(vec<2, u16>, vec<2, u16>, vec<2, bool>) -> vec<2, u16>
fn select_e948d9() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var arg_2 = vec2<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_e948d9();
}
