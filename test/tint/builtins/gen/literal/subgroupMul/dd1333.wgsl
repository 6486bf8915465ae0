enable subgroups;

// fn subgroupMul(value: vec<4, u32>) -> vec<4, u32>
fn subgroupMul_dd1333() {
  var res = subgroupMul(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMul_dd1333();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_dd1333();
}
