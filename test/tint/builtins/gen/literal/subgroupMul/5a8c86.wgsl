enable subgroups;

// fn subgroupMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMul_5a8c86() {
  var res = subgroupMul(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMul_5a8c86();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_5a8c86();
}
