enable subgroups;

// fn subgroupMul(value: f32) -> f32
fn subgroupMul_0de9d3() {
  var arg_0 = 1.f;
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_0de9d3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_0de9d3();
}
