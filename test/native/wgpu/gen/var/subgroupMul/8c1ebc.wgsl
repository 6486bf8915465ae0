// fn subgroupMul(value: vec<3, f64>) -> vec<3, f64>
fn subgroupMul_8c1ebc() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_8c1ebc();
}
