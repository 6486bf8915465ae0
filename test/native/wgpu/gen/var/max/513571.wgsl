// fn max(vec<3, f64>, vec<3, f64>) -> vec<3, f64>
fn max_513571() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_513571();
}
