enable subgroups;

// fn subgroupXor(value: vec<2, u32>) -> vec<2, u32>
fn subgroupXor_7f6672() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_7f6672();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_7f6672();
}
