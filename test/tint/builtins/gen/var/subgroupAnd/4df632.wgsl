enable subgroups;

// fn subgroupAnd(value: u32) -> u32
fn subgroupAnd_4df632() {
  var arg_0 = 1u;
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_4df632();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_4df632();
}
