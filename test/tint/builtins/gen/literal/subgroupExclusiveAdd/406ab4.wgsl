enable subgroups;

// fn subgroupExclusiveAdd(value: vec<4, i32>) -> vec<4, i32>
fn subgroupExclusiveAdd_406ab4() {
  var res = subgroupExclusiveAdd(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_406ab4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_406ab4();
}
