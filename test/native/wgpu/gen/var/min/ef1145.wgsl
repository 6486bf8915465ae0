enable wgpu_int16;

// fn min(vec<4, i16>, vec<4, i16>) -> vec<4, i16>
fn min_ef1145() {
  var arg_0 = vec4<i16>(i16(1));
  var arg_1 = vec4<i16>(i16(1));
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_ef1145();
}
