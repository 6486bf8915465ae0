enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<3, u16>) -> vec<3, u16>
fn subgroupInclusiveMul_cff2ec() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_cff2ec();
}
