// fn subgroupMax(value: vec<2, f64>) -> vec<2, f64>
fn subgroupMax_9f7e8c() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_9f7e8c();
}
