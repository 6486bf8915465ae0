enable subgroups;

// fn subgroupAdd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupAdd_22d041() {
  var res = subgroupAdd(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupAdd_22d041();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_22d041();
}
