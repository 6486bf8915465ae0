enable subgroups;

// fn subgroupMax(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMax_b8fb0e() {
  var res = subgroupMax(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMax_b8fb0e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_b8fb0e();
}
