enable wgpu_int16;

// fn countLeadingZeros(vec<2, i16>) -> vec<2, i16>
fn countLeadingZeros_d3d699() {
  var arg_0 = vec2<i16>(i16(1));
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_d3d699();
}
