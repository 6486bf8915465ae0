enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupInclusiveMul_359176() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_359176();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_359176();
}
