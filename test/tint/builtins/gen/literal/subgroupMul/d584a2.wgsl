enable subgroups;

// fn subgroupMul(value: vec<2, i32>) -> vec<2, i32>
fn subgroupMul_d584a2() {
  var res = subgroupMul(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMul_d584a2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_d584a2();
}
