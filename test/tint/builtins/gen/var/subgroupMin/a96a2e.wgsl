enable subgroups;

// fn subgroupMin(value: i32) -> i32
fn subgroupMin_a96a2e() {
  var arg_0 = 1i;
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_a96a2e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_a96a2e();
}
