enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, u32>) -> vec<2, u32>
fn subgroupInclusiveMul_dada1d() {
  var res = subgroupInclusiveMul(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_dada1d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_dada1d();
}
