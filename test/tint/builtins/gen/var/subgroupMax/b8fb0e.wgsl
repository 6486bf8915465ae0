enable subgroups;

// fn subgroupMax(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMax_b8fb0e() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_b8fb0e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_b8fb0e();
}
