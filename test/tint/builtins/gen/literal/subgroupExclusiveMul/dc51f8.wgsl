enable subgroups;

// fn subgroupExclusiveMul(value: u32) -> u32
fn subgroupExclusiveMul_dc51f8() {
  var res = subgroupExclusiveMul(1u);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_dc51f8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_dc51f8();
}
