enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<4, u16>) -> vec<4, u16>
fn subgroupExclusiveMul_efd5ff() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_efd5ff();
}
