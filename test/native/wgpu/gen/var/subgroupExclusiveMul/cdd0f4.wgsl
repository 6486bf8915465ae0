// fn subgroupExclusiveMul(value: f64) -> f64
fn subgroupExclusiveMul_cdd0f4() {
  var arg_0 = 1.lf;
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_cdd0f4();
}
