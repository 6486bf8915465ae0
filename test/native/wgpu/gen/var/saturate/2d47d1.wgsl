// fn saturate(vec<3, f64>) -> vec<3, f64>
fn saturate_2d47d1() {
  var arg_0 = vec3<f64>(1.lf);
  var res = saturate(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_2d47d1();
}
