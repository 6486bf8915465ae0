enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: vec<4, f16>, delta: u32) -> vec<4, f16>
fn subgroupShuffleDown_10eb45() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_10eb45();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_10eb45();
}
