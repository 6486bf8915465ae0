enable subgroups;

// fn subgroupAnd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupAnd_1877b3() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_1877b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_1877b3();
}
