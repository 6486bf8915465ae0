enable wgpu_int16;

// fn select(vec<3, u16>, vec<3, u16>, vec<3, bool>) -> vec<3, u16>
fn select_d69415() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = vec3<u16>(u16(1));
  var arg_2 = vec3<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_d69415();
}
