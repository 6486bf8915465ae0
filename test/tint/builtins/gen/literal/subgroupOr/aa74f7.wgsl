enable subgroups;

// fn subgroupOr(value: vec<2, u32>) -> vec<2, u32>
fn subgroupOr_aa74f7() {
  var res = subgroupOr(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupOr_aa74f7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_aa74f7();
}
