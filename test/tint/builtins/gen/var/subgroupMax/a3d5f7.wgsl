enable subgroups;

// fn subgroupMax(value: vec<4, i32>) -> vec<4, i32>
fn subgroupMax_a3d5f7() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_a3d5f7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_a3d5f7();
}
