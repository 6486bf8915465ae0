enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupExclusiveAdd_48acea() {
  var res = subgroupExclusiveAdd(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_48acea();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_48acea();
}
