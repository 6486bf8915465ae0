enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupExclusiveAdd_f0f712() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_f0f712();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_f0f712();
}
