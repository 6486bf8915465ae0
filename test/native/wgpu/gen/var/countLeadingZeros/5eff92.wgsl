enable wgpu_int16;

// fn countLeadingZeros(vec<3, i16>) -> vec<3, i16>
fn countLeadingZeros_5eff92() {
  var arg_0 = vec3<i16>(i16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_5eff92();
}
