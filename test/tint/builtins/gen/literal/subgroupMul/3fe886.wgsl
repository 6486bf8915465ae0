enable subgroups;

// fn subgroupMul(value: i32) -> i32
fn subgroupMul_3fe886() {
  var res = subgroupMul(1i);
}

@fragment
fn fragment_main() {
  subgroupMul_3fe886();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_3fe886();
}
