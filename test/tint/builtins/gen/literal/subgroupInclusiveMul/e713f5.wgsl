enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, i32>) -> vec<2, i32>
fn subgroupInclusiveMul_e713f5() {
  var res = subgroupInclusiveMul(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_e713f5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_e713f5();
}
