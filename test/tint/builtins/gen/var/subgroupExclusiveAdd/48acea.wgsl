enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupExclusiveAdd_48acea() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_48acea();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_48acea();
}
