enable subgroups;

// fn subgroupInclusiveAdd(value: f32) -> f32
fn subgroupInclusiveAdd_df692b() {
  var res = subgroupInclusiveAdd(1.f);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_df692b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_df692b();
}
