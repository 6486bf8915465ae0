enable subgroups;

// fn subgroupAdd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupAdd_1eb429() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_1eb429();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_1eb429();
}
