// fn subgroupMin(value: vec<3, f64>) -> vec<3, f64>
fn subgroupMin_921c23() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_921c23();
}
