// fn subgroupAdd(value: vec<3, f64>) -> vec<3, f64>
fn subgroupAdd_954c43() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_954c43();
}
