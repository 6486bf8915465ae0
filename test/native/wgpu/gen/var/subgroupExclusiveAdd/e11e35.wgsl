// fn subgroupExclusiveAdd(value: vec<2, f64>) -> vec<2, f64>
fn subgroupExclusiveAdd_e11e35() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_e11e35();
}
