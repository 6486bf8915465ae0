// fn subgroupInclusiveMul(value: vec<4, f64>) -> vec<4, f64>
fn subgroupInclusiveMul_a78cce() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_a78cce();
}
