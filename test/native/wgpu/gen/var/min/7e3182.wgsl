enable wgpu_int16;

// fn min(vec<3, i16>, vec<3, i16>) -> vec<3, i16>
fn min_7e3182() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = vec3<i16>(i16(1));
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_7e3182();
}
