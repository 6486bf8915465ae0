enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupInclusiveMul_769def() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_769def();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_769def();
}
