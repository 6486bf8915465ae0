enable subgroups;

// fn subgroupAdd(value: i32) -> i32
fn subgroupAdd_ba53f9() {
  var res = subgroupAdd(1i);
}

@fragment
fn fragment_main() {
  subgroupAdd_ba53f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_ba53f9();
}
