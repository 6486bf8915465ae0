enable wgpu_int16;

// fn select(vec<3, i16>, vec<3, i16>, bool) -> vec<3, i16>
fn select_9576a6() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = vec3<i16>(i16(1));
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_9576a6();
}
