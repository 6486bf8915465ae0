enable subgroups;

// fn subgroupAll(bool) -> bool
fn subgroupAll_c962bd() {
  var arg_0 = true;
  var res = subgroupAll(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAll_c962bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAll_c962bd();
}
