enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: vec<2, f16>, delta: u32) -> vec<2, f16>
fn subgroupShuffleDown_57b1e8() {
  var res = subgroupShuffleDown(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_57b1e8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_57b1e8();
}
