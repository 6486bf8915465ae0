enable subgroups;

// fn subgroupShuffleDown(value: vec<4, i32>, delta: u32) -> vec<4, i32>
fn subgroupShuffleDown_313d9b() {
  var res = subgroupShuffleDown(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_313d9b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_313d9b();
}
