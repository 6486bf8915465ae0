// fn distance(f64, f64) -> f64
fn distance_58005f() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var res = distance(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_58005f();
}
