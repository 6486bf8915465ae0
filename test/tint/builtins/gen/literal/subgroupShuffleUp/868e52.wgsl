enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: vec<3, f16>, delta: u32) -> vec<3, f16>
fn subgroupShuffleUp_868e52() {
  var res = subgroupShuffleUp(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_868e52();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_868e52();
}
