enable subgroups;

// fn subgroupExclusiveMul(value: vec<4, u32>) -> vec<4, u32>
fn subgroupExclusiveMul_000b92() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_000b92();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_000b92();
}
