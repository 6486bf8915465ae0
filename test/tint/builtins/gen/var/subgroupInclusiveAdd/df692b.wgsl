enable subgroups;

// fn subgroupInclusiveAdd(value: f32) -> f32
fn subgroupInclusiveAdd_df692b() {
  var arg_0 = 1.f;
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_df692b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_df692b();
}
