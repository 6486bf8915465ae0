enable subgroups;

// fn subgroupOr(value: vec<2, u32>) -> vec<2, u32>
fn subgroupOr_aa74f7() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupOr(arg_0);
}

@fragment
fn fragment_main() {
  subgroupOr_aa74f7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_aa74f7();
}
