// fn subgroupMax(value: vec<3, f64>) -> vec<3, f64>
fn subgroupMax_df5fba() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_df5fba();
}
