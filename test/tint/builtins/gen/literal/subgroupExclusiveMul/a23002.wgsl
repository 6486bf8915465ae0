enable subgroups;

// fn subgroupExclusiveMul(value: i32) -> i32
fn subgroupExclusiveMul_a23002() {
  var res = subgroupExclusiveMul(1i);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_a23002();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_a23002();
}
