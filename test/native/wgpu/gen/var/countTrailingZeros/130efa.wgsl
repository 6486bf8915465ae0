enable wgpu_int16;

// fn countTrailingZeros(vec<4, i16>) -> vec<4, i16>
fn countTrailingZeros_130efa() {
  var arg_0 = vec4<i16>(i16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_130efa();
}
