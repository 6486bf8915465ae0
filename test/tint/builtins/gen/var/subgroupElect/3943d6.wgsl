enable subgroups;

// fn subgroupElect() -> bool
fn subgroupElect_3943d6() {
  var res = subgroupElect();
}

@fragment
fn fragment_main() {
  subgroupElect_3943d6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupElect_3943d6();
}
