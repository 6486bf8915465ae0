// fn subgroupMin(value: vec<4, f64>) -> vec<4, f64>
fn subgroupMin_5f3b6c() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_5f3b6c();
}
