enable subgroups;

// fn subgroupShuffleXor(value: vec<2, u32>, mask: u32) -> vec<2, u32>
fn subgroupShuffleXor_e3c10b() {
  var arg_0 = vec2<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_e3c10b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_e3c10b();
}
