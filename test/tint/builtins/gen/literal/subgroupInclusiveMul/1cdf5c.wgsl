enable subgroups;

// fn subgroupInclusiveMul(value: vec<4, u32>) -> vec<4, u32>
fn subgroupInclusiveMul_1cdf5c() {
  var res = subgroupInclusiveMul(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_1cdf5c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_1cdf5c();
}
