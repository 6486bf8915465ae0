enable wgpu_int16;

// fn countLeadingZeros(vec<4, u16>) -> vec<4, u16>
fn countLeadingZeros_de5970() {
  var arg_0 = vec4<u16>(u16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_de5970();
}
