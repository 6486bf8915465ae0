enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<3, u16>) -> vec<3, u16>
fn subgroupExclusiveMul_ba2b65() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_ba2b65();
}
