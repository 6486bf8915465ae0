enable subgroups;

// fn subgroupOr(value: i32) -> i32
fn subgroupOr_ae58b6() {
  var arg_0 = 1i;
  var res = subgroupOr(arg_0);
}

@fragment
fn fragment_main() {
  subgroupOr_ae58b6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_ae58b6();
}
