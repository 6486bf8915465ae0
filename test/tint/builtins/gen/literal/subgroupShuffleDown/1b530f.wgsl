enable subgroups;

// fn subgroupShuffleDown(value: vec<3, i32>, delta: u32) -> vec<3, i32>
fn subgroupShuffleDown_1b530f() {
  var res = subgroupShuffleDown(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_1b530f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_1b530f();
}
