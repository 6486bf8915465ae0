enable wgpu_int16;

// fn select(vec<4, u16>, vec<4, u16>, vec<4, bool>) -> vec<4, u16>
fn select_8067bb() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = vec4<u16>(u16(1));
  var arg_2 = vec4<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_8067bb();
}
