enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: vec<2, f16>, delta: u32) -> vec<2, f16>
fn subgroupShuffleDown_57b1e8() {
  var arg_0 = vec2<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_57b1e8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_57b1e8();
}
