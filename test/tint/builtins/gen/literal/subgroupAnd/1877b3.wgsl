enable subgroups;

// fn subgroupAnd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupAnd_1877b3() {
  var res = subgroupAnd(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupAnd_1877b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_1877b3();
}
