enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupInclusiveMul_769def() {
  var res = subgroupInclusiveMul(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_769def();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_769def();
}
