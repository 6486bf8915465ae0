// fn subgroupAdd(value: u64) -> u64
fn subgroupAdd_519699() {
  var arg_0 = 1lu;
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_519699();
}
