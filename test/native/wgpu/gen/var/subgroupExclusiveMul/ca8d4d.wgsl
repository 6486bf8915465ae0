// fn subgroupExclusiveMul(value: vec<2, f64>) -> vec<2, f64>
fn subgroupExclusiveMul_ca8d4d() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_ca8d4d();
}
