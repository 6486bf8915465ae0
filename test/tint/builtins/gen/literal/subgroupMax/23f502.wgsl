enable subgroups;

// fn subgroupMax(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMax_23f502() {
  var res = subgroupMax(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMax_23f502();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_23f502();
}
