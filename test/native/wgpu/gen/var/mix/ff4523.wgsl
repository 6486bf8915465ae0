// fn mix(vec<3, f64>, vec<3, f64>, vec<3, f64>) -> vec<3, f64>
fn mix_ff4523() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var arg_2 = vec3<f64>(1.lf);
  var res = mix(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_ff4523();
}
