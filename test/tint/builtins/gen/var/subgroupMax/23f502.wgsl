enable subgroups;

// fn subgroupMax(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMax_23f502() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_23f502();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_23f502();
}
