enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, f32>) -> vec<2, f32>
fn subgroupInclusiveAdd_f8906d() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_f8906d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_f8906d();
}
