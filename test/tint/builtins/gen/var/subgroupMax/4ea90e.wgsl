enable subgroups;

// fn subgroupMax(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMax_4ea90e() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_4ea90e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_4ea90e();
}
