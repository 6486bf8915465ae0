// fn subgroupAdd(value: f64) -> f64
fn subgroupAdd_d5e0fe() {
  var arg_0 = 1.lf;
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_d5e0fe();
}
