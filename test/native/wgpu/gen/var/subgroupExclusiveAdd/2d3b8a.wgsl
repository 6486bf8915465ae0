// fn subgroupExclusiveAdd(value: vec<4, f64>) -> vec<4, f64>
fn subgroupExclusiveAdd_2d3b8a() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_2d3b8a();
}
