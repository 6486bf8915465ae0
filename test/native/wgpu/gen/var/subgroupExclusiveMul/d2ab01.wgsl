enable wgpu_int16;

// fn subgroupExclusiveMul(value: u16) -> u16
fn subgroupExclusiveMul_d2ab01() {
  var arg_0 = u16(1);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_d2ab01();
}
