enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupExclusiveAdd_f0f712() {
  var res = subgroupExclusiveAdd(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_f0f712();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_f0f712();
}
