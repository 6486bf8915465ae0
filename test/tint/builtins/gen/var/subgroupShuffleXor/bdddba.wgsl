enable subgroups;

// fn subgroupShuffleXor(value: vec<4, i32>, mask: u32) -> vec<4, i32>
fn subgroupShuffleXor_bdddba() {
  var arg_0 = vec4<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_bdddba();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_bdddba();
}
