enable f16;
enable subgroups;

// fn subgroupMax(value: f16) -> f16
fn subgroupMax_5611a5() {
  var res = subgroupMax(1.h);
}

@fragment
fn fragment_main() {
  subgroupMax_5611a5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_5611a5();
}
