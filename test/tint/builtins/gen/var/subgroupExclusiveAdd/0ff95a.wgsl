enable subgroups;

// fn subgroupExclusiveAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupExclusiveAdd_0ff95a() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_0ff95a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_0ff95a();
}
