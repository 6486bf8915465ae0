enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, f32>) -> vec<3, f32>
fn subgroupInclusiveAdd_b787ce() {
  var arg_0 = vec3<f32>(1.f);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_b787ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_b787ce();
}
