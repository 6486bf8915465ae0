enable subgroups;

// fn subgroupOr(value: i32) -> i32
fn subgroupOr_ae58b6() {
  var res = subgroupOr(1i);
}

@fragment
fn fragment_main() {
  subgroupOr_ae58b6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_ae58b6();
}
