enable subgroups;

// fn subgroupInclusiveMul(value: i32) -> i32
fn subgroupInclusiveMul_9a54ec() {
  var arg_0 = 1i;
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_9a54ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_9a54ec();
}
