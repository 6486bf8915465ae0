// fn subgroupExclusiveAdd(value: vec<3, f64>) -> vec<3, f64>
fn subgroupExclusiveAdd_e128d3() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_e128d3();
}
