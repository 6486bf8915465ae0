enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupExclusiveMul_f039f4() {
  var res = subgroupExclusiveMul(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_f039f4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_f039f4();
}
