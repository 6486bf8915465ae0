enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, f32>) -> vec<3, f32>
fn subgroupInclusiveAdd_b787ce() {
  var res = subgroupInclusiveAdd(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_b787ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_b787ce();
}
