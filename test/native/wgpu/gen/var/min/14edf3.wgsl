enable wgpu_int16;

// fn min(vec<3, u16>, vec<3, u16>) -> vec<3, u16>
fn min_14edf3() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = vec3<u16>(u16(1));
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_14edf3();
}
