enable wgpu_int16;

// fn select(vec<4, u16>, vec<4, u16>, bool) -> vec<4, u16>
fn select_699535() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = vec4<u16>(u16(1));
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_699535();
}
