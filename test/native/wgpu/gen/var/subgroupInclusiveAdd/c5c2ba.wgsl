// fn subgroupInclusiveAdd(value: vec<3, f64>) -> vec<3, f64>
fn subgroupInclusiveAdd_c5c2ba() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_c5c2ba();
}
