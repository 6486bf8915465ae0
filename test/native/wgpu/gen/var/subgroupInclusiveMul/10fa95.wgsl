// fn subgroupInclusiveMul(value: f64) -> f64
fn subgroupInclusiveMul_10fa95() {
  var arg_0 = 1.lf;
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_10fa95();
}
