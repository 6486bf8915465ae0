enable subgroups;

// fn subgroupExclusiveAdd(value: f32) -> f32
fn subgroupExclusiveAdd_967e38() {
  var res = subgroupExclusiveAdd(1.f);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_967e38();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_967e38();
}
