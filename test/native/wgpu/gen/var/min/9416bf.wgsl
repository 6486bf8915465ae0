// fn min(vec<3, f64>, vec<3, f64>) -> vec<3, f64>
fn min_9416bf() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_9416bf();
}
