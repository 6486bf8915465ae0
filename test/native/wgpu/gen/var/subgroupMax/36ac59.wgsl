// fn subgroupMax(value: vec<4, f64>) -> vec<4, f64>
fn subgroupMax_36ac59() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_36ac59();
}
