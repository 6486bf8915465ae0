// fn subgroupExclusiveMul(value: vec<3, f64>) -> vec<3, f64>
fn subgroupExclusiveMul_acdfb9() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_acdfb9();
}
