enable wgpu_int16;

// fn countTrailingZeros(vec<2, i16>) -> vec<2, i16>
fn countTrailingZeros_8fffbe() {
  var arg_0 = vec2<i16>(i16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_8fffbe();
}
