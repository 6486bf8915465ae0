// fn subgroupMin(value: f64) -> f64
fn subgroupMin_82c2ce() {
  var arg_0 = 1.lf;
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_82c2ce();
}
