// fn subgroupMul(value: vec<4, f64>) -> vec<4, f64>
fn subgroupMul_6ab69d() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_6ab69d();
}
