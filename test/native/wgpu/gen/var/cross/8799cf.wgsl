// fn cross(vec3<f64>, vec3<f64>) -> vec3<f64>
fn cross_8799cf() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var res = cross(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  cross_8799cf();
}
