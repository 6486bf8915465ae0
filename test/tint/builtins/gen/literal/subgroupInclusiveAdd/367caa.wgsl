enable subgroups;

// fn subgroupInclusiveAdd(value: vec<4, f32>) -> vec<4, f32>
fn subgroupInclusiveAdd_367caa() {
  var res = subgroupInclusiveAdd(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_367caa();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_367caa();
}
