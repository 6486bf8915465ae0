enable subgroups;

// fn subgroupMul(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMul_dc672a() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_dc672a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_dc672a();
}
