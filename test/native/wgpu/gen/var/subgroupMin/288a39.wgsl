// fn subgroupMin(value: u64) -> u64
fn subgroupMin_288a39() {
  var arg_0 = 1lu;
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_288a39();
}
