enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, f32>) -> vec<2, f32>
fn subgroupExclusiveAdd_4c8024() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_4c8024();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_4c8024();
}
