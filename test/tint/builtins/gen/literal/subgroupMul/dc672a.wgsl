enable subgroups;

// fn subgroupMul(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMul_dc672a() {
  var res = subgroupMul(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMul_dc672a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_dc672a();
}
