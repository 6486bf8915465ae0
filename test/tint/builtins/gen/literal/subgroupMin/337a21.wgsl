enable subgroups;

// fn subgroupMin(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMin_337a21() {
  var res = subgroupMin(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMin_337a21();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_337a21();
}
