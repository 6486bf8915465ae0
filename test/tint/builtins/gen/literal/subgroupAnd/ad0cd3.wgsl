enable subgroups;

// fn subgroupAnd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupAnd_ad0cd3() {
  var res = subgroupAnd(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupAnd_ad0cd3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_ad0cd3();
}
