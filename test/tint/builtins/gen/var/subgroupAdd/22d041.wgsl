enable subgroups;

// fn subgroupAdd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupAdd_22d041() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_22d041();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_22d041();
}
