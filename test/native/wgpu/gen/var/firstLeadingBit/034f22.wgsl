enable wgpu_int16;

// fn firstLeadingBit(vec<3, u16>) -> vec<3, u16>
fn firstLeadingBit_034f22() {
  var arg_0 = vec3<u16>(u16(1));
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_034f22();
}
