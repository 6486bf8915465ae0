// fn abs(f64) -> f64
fn abs_2ae916() {
  var arg_0 = 1.lf;
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_2ae916();
}
