enable subgroups;

// fn subgroupShuffleXor(value: vec<3, i32>, mask: u32) -> vec<3, i32>
fn subgroupShuffleXor_7435fe() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_7435fe();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_7435fe();
}
