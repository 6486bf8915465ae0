// fn subgroupInclusiveAdd(value: vec<4, f64>) -> vec<4, f64>
fn subgroupInclusiveAdd_2da8ee() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_2da8ee();
}
