enable subgroups;

// fn subgroupExclusiveMul(value: vec<2, u32>) -> vec<2, u32>
fn subgroupExclusiveMul_d1d490() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_d1d490();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_d1d490();
}
