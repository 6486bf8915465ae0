// fn subgroupMax(value: f64) -> f64
fn subgroupMax_65857f() {
  var arg_0 = 1.lf;
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_65857f();
}
