// fn subgroupExclusiveMul(value: u64) -> u64
fn subgroupExclusiveMul_3ed898() {
  var arg_0 = 1lu;
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_3ed898();
}
