// fn subgroupInclusiveMul(value: vec<3, f64>) -> vec<3, f64>
fn subgroupInclusiveMul_8c2d31() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_8c2d31();
}
