enable subgroups;

// fn subgroupMax(value: vec<4, i32>) -> vec<4, i32>
fn subgroupMax_a3d5f7() {
  var res = subgroupMax(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMax_a3d5f7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_a3d5f7();
}
