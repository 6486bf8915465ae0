enable subgroups;

// fn subgroupMin(value: u32) -> u32
fn subgroupMin_2493ab() {
  var arg_0 = 1u;
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_2493ab();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_2493ab();
}
