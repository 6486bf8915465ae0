enable subgroups;

// fn subgroupExclusiveMul(value: vec<2, i32>) -> vec<2, i32>
fn subgroupExclusiveMul_4525a3() {
  var res = subgroupExclusiveMul(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_4525a3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_4525a3();
}
