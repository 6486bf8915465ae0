// fn length(vec<3, f64>) -> f64
fn length_e52310() {
  var arg_0 = vec3<f64>(1.lf);
  var res = length(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  length_e52310();
}
