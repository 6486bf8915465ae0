enable subgroups;

// fn subgroupInclusiveAdd(value: vec<4, i32>) -> vec<4, i32>
fn subgroupInclusiveAdd_e18ebb() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_e18ebb();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_e18ebb();
}
