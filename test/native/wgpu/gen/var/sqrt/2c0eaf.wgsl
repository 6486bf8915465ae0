// fn sqrt(vec<3, f64>) -> vec<3, f64>
fn sqrt_2c0eaf() {
  var arg_0 = vec3<f64>(1.lf);
  var res = sqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_2c0eaf();
}
