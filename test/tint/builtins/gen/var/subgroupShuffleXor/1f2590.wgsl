enable f16;
enable subgroups;

// fn subgroupShuffleXor(value: vec<3, f16>, mask: u32) -> vec<3, f16>
fn subgroupShuffleXor_1f2590() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_1f2590();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_1f2590();
}
