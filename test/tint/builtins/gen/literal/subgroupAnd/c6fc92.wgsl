enable subgroups;

// fn subgroupAnd(value: i32) -> i32
fn subgroupAnd_c6fc92() {
  var res = subgroupAnd(1i);
}

@fragment
fn fragment_main() {
  subgroupAnd_c6fc92();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_c6fc92();
}
