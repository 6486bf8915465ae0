enable wgpu_int16;

// fn countLeadingZeros(vec<4, i16>) -> vec<4, i16>
fn countLeadingZeros_0c2ad2() {
  var arg_0 = vec4<i16>(i16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_0c2ad2();
}
