// fn subgroupAdd(value: vec<4, f64>) -> vec<4, f64>
fn subgroupAdd_c8b8e9() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_c8b8e9();
}
