enable subgroups;

// fn subgroupMax(value: vec<4, u32>) -> vec<4, u32>
fn subgroupMax_15ccbf() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_15ccbf();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_15ccbf();
}
