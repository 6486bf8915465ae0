enable subgroups;

// fn subgroupXor(value: i32) -> i32
fn subgroupXor_694b17() {
  var res = subgroupXor(1i);
}

@fragment
fn fragment_main() {
  subgroupXor_694b17();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_694b17();
}
