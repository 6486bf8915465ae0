enable subgroups;

// fn subgroupInclusiveMul(value: u32) -> u32
fn subgroupInclusiveMul_89437b() {
  var arg_0 = 1u;
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_89437b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_89437b();
}
