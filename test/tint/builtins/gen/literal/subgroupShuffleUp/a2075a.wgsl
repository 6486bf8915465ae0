enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: vec<2, f16>, delta: u32) -> vec<2, f16>
fn subgroupShuffleUp_a2075a() {
  var res = subgroupShuffleUp(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_a2075a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_a2075a();
}
