enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: vec<3, f16>, delta: u32) -> vec<3, f16>
fn subgroupShuffleUp_868e52() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_868e52();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_868e52();
}
