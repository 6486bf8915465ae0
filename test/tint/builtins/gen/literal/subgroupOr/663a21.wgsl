enable subgroups;

// fn subgroupOr(value: vec<3, u32>) -> vec<3, u32>
fn subgroupOr_663a21() {
  var res = subgroupOr(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupOr_663a21();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_663a21();
}
