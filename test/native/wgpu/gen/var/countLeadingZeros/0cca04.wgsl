enable wgpu_int16;

// fn countLeadingZeros(vec<2, u16>) -> vec<2, u16>
fn countLeadingZeros_0cca04() {
  var arg_0 = vec2<u16>(u16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_0cca04();
}
