enable f16;
enable subgroups;

// fn subgroupShuffleXor(value: vec<2, f16>, mask: u32) -> vec<2, f16>
fn subgroupShuffleXor_1e247f() {
  var res = subgroupShuffleXor(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_1e247f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_1e247f();
}
