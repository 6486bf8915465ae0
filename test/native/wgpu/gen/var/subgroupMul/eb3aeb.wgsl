// fn subgroupMul(value: f64) -> f64
fn subgroupMul_eb3aeb() {
  var arg_0 = 1.lf;
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_eb3aeb();
}
