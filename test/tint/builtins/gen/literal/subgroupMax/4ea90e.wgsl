enable subgroups;

// fn subgroupMax(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMax_4ea90e() {
  var res = subgroupMax(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMax_4ea90e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_4ea90e();
}
