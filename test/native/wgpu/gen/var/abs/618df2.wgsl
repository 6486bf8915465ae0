// fn abs(vec<3, f64>) -> vec<3, f64>
fn abs_618df2() {
  var arg_0 = vec3<f64>(1.lf);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_618df2();
}
