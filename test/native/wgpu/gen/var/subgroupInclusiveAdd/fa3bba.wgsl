// fn subgroupInclusiveAdd(value: f64) -> f64
fn subgroupInclusiveAdd_fa3bba() {
  var arg_0 = 1.lf;
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_fa3bba();
}
