enable subgroups;

// fn subgroupMul(value: vec<4, u32>) -> vec<4, u32>
fn subgroupMul_dd1333() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_dd1333();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_dd1333();
}
