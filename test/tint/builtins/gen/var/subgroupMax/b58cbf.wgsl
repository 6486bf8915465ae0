enable subgroups;

// fn subgroupMax(value: u32) -> u32
fn subgroupMax_b58cbf() {
  var arg_0 = 1u;
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_b58cbf();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_b58cbf();
}
