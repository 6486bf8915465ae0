enable subgroups;

// fn subgroupInclusiveMul(value: i32) -> i32
fn subgroupInclusiveMul_9a54ec() {
  var res = subgroupInclusiveMul(1i);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_9a54ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_9a54ec();
}
