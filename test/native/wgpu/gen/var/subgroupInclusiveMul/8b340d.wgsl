enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<4, i16>) -> vec<4, i16>
fn subgroupInclusiveMul_8b340d() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_8b340d();
}
