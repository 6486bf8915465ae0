enable subgroups;

// fn subgroupMin(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMin_030ad6() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_030ad6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_030ad6();
}
