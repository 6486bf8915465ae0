enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: vec<3, f16>, delta: u32) -> vec<3, f16>
fn subgroupShuffleDown_63fdb0() {
  var res = subgroupShuffleDown(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_63fdb0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_63fdb0();
}
