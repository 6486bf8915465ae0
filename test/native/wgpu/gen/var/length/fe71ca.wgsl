// fn length(vec<4, f64>) -> f64
fn length_fe71ca() {
  var arg_0 = vec4<f64>(1.lf);
  var res = length(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  length_fe71ca();
}
