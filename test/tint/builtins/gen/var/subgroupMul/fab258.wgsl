enable subgroups;

// fn subgroupMul(value: vec<4, i32>) -> vec<4, i32>
fn subgroupMul_fab258() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_fab258();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_fab258();
}
