enable subgroups;

// fn subgroupAdd(value: i32) -> i32
fn subgroupAdd_ba53f9() {
  var arg_0 = 1i;
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_ba53f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_ba53f9();
}
