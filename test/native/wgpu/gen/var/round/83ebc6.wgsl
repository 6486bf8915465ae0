// fn round(vec<3, f64>) -> vec<3, f64>
fn round_83ebc6() {
  var arg_0 = vec3<f64>(1.lf);
  var res = round(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  round_83ebc6();
}
