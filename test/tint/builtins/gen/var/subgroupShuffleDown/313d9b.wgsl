enable subgroups;

// fn subgroupShuffleDown(value: vec<4, i32>, delta: u32) -> vec<4, i32>
fn subgroupShuffleDown_313d9b() {
  var arg_0 = vec4<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_313d9b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_313d9b();
}
