// fn ceil(f64) -> f64
fn ceil_27c9bf() {
  var arg_0 = 1.lf;
  var res = ceil(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_27c9bf();
}
