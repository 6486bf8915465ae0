enable wgpu_int16;

// fn subgroupInclusiveMul(value: u16) -> u16
fn subgroupInclusiveMul_747715() {
  var arg_0 = u16(1);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_747715();
}
