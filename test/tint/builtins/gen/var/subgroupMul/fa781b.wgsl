enable subgroups;

// fn subgroupMul(value: vec<3, u32>) -> vec<3, u32>
fn subgroupMul_fa781b() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_fa781b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_fa781b();
}
