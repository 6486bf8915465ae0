enable subgroups;

// fn subgroupMax(value: i32) -> i32
fn subgroupMax_6c913e() {
  var res = subgroupMax(1i);
}

@fragment
fn fragment_main() {
  subgroupMax_6c913e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_6c913e();
}
