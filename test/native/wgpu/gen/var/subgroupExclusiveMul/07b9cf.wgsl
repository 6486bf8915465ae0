// fn subgroupExclusiveMul(value: i64) -> i64
fn subgroupExclusiveMul_07b9cf() {
  var arg_0 = 1li;
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_07b9cf();
}
