enable subgroups;

// fn subgroupShuffleDown(value: vec<2, f32>, delta: u32) -> vec<2, f32>
fn subgroupShuffleDown_7a0cf5() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_7a0cf5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7a0cf5();
}
