// fn subgroupExclusiveAdd(value: f64) -> f64
fn subgroupExclusiveAdd_0b1fba() {
  var arg_0 = 1.lf;
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_0b1fba();
}
