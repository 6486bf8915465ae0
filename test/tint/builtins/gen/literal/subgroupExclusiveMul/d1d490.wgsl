enable subgroups;

// fn subgroupExclusiveMul(value: vec<2, u32>) -> vec<2, u32>
fn subgroupExclusiveMul_d1d490() {
  var res = subgroupExclusiveMul(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_d1d490();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_d1d490();
}
