enable subgroups;

// fn subgroupMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMul_5a8c86() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_5a8c86();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_5a8c86();
}
