enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, f32>) -> vec<2, f32>
fn subgroupExclusiveAdd_4c8024() {
  var res = subgroupExclusiveAdd(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_4c8024();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_4c8024();
}
