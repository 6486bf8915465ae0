// fn subgroupExclusiveMul(value: vec<4, f64>) -> vec<4, f64>
fn subgroupExclusiveMul_aff14b() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_aff14b();
}
