enable subgroups;

// fn subgroupExclusiveMul(value: i32) -> i32
fn subgroupExclusiveMul_a23002() {
  var arg_0 = 1i;
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_a23002();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_a23002();
}
