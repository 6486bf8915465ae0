// fn subgroupAnd(value: u64) -> u64
fn subgroupAnd_3349cb() {
  var arg_0 = 1lu;
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_3349cb();
}
