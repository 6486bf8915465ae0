enable subgroups;

// fn subgroupXor(value: vec<4, u32>) -> vec<4, u32>
fn subgroupXor_9d77e4() {
  var res = subgroupXor(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupXor_9d77e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_9d77e4();
}
