enable subgroups;

// fn subgroupShuffleXor(value: vec<3, u32>, mask: u32) -> vec<3, u32>
fn subgroupShuffleXor_9f945a() {
  var arg_0 = vec3<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_9f945a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_9f945a();
}
