enable subgroups;

// fn subgroupInclusiveMul(value: u32) -> u32
fn subgroupInclusiveMul_89437b() {
  var res = subgroupInclusiveMul(1u);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_89437b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_89437b();
}
