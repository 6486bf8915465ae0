enable subgroups;

// fn subgroupMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMul_fa781b() {
  var res = subgroupMul(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMul_fa781b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_fa781b();
}
