// fn subgroupMul(value: vec<2, f64>) -> vec<2, f64>
fn subgroupMul_842319() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_842319();
}
