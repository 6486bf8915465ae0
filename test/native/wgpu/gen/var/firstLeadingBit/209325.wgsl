enable wgpu_int16;

// fn firstLeadingBit(vec<4, u16>) -> vec<4, u16>
fn firstLeadingBit_209325() {
  var arg_0 = vec4<u16>(u16(1));
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_209325();
}
