// fn subgroupOr(value: i64) -> i64
fn subgroupOr_fcc1b6() {
  var arg_0 = 1li;
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_fcc1b6();
}
