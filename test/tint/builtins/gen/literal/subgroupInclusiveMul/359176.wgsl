enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupInclusiveMul_359176() {
  var res = subgroupInclusiveMul(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_359176();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_359176();
}
