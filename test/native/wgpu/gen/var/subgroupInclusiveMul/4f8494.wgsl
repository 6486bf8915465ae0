// fn subgroupInclusiveMul(value: vec<2, f64>) -> vec<2, f64>
fn subgroupInclusiveMul_4f8494() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_4f8494();
}
