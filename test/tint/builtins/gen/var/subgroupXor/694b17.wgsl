enable subgroups;

// fn subgroupXor(value: i32) -> i32
fn subgroupXor_694b17() {
  var arg_0 = 1i;
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_694b17();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_694b17();
}
