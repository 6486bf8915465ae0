enable subgroups;

// fn subgroupExclusiveAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupExclusiveAdd_0ff95a() {
  var res = subgroupExclusiveAdd(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_0ff95a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_0ff95a();
}
