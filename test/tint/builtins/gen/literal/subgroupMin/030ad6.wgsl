enable subgroups;

// fn subgroupMin(value: vec<3, i32>) -> vec<3, i32>
fn subgroupMin_030ad6() {
  var res = subgroupMin(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMin_030ad6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_030ad6();
}
