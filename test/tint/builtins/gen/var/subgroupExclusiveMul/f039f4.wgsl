enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupExclusiveMul_f039f4() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_f039f4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_f039f4();
}
