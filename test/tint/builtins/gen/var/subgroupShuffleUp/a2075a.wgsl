enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: vec<2, f16>, delta: u32) -> vec<2, f16>
fn subgroupShuffleUp_a2075a() {
  var arg_0 = vec2<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_a2075a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_a2075a();
}
