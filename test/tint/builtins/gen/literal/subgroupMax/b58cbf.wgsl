enable subgroups;

// fn subgroupMax(value: u32) -> u32
fn subgroupMax_b58cbf() {
  var res = subgroupMax(1u);
}

@fragment
fn fragment_main() {
  subgroupMax_b58cbf();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_b58cbf();
}
