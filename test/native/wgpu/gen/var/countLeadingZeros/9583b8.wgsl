enable wgpu_int16;

// fn countLeadingZeros(vec<3, u16>) -> vec<3, u16>
fn countLeadingZeros_9583b8() {
  var arg_0 = vec3<u16>(u16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_9583b8();
}
