// fn subgroupOr(value: u64) -> u64
fn subgroupOr_efac7b() {
  var arg_0 = 1lu;
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_efac7b();
}
