enable subgroups;

// fn subgroupXor(value: vec<4, u32>) -> vec<4, u32>
fn subgroupXor_9d77e4() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_9d77e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_9d77e4();
}
