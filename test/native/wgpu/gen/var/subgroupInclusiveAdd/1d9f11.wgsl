// fn subgroupInclusiveAdd(value: vec<2, f64>) -> vec<2, f64>
fn subgroupInclusiveAdd_1d9f11() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_1d9f11();
}
