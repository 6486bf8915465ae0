enable subgroups;

// fn subgroupShuffleXor(value: vec<4, u32>, mask: u32) -> vec<4, u32>
fn subgroupShuffleXor_08f588() {
  var arg_0 = vec4<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_08f588();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_08f588();
}
