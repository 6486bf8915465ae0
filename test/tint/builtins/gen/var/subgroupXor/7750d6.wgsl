enable subgroups;

// fn subgroupXor(value: u32) -> u32
fn subgroupXor_7750d6() {
  var arg_0 = 1u;
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_7750d6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_7750d6();
}
