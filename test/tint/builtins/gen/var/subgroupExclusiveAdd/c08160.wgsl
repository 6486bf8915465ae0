enable subgroups;

// fn subgroupExclusiveAdd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupExclusiveAdd_c08160() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_c08160();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_c08160();
}
