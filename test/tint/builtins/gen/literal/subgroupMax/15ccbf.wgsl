enable subgroups;

// fn subgroupMax(value: vec<4, u32>) -> vec<4, u32>
fn subgroupMax_15ccbf() {
  var res = subgroupMax(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMax_15ccbf();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_15ccbf();
}
