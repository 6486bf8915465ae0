enable subgroups;

// fn subgroupExclusiveMul(value: u32) -> u32
fn subgroupExclusiveMul_dc51f8() {
  var arg_0 = 1u;
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_dc51f8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_dc51f8();
}
