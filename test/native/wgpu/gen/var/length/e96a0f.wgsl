// fn length(vec<2, f64>) -> f64
fn length_e96a0f() {
  var arg_0 = vec2<f64>(1.lf);
  var res = length(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  length_e96a0f();
}
