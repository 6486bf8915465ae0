enable subgroups;

// fn subgroupAll(bool) -> bool
fn subgroupAll_c962bd() {
  var res = subgroupAll(true);
}

@fragment
fn fragment_main() {
  subgroupAll_c962bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAll_c962bd();
}
