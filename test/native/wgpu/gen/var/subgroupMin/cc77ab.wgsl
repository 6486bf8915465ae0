// fn subgroupMin(value: vec<2, f64>) -> vec<2, f64>
fn subgroupMin_cc77ab() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_cc77ab();
}
