enable wgpu_int16;

// fn max(vec<2, i16>, vec<2, i16>) -> vec<2, i16>
fn max_4abe6e() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = vec2<i16>(i16(1));
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_4abe6e();
}
