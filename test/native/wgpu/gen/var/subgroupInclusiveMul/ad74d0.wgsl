enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<2, i16>) -> vec<2, i16>
fn subgroupInclusiveMul_ad74d0() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_ad74d0();
}
