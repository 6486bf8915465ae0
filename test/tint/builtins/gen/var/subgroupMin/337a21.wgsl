enable subgroups;

// fn subgroupMin(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMin_337a21() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_337a21();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_337a21();
}
