// fn round(f64) -> f64
fn round_5ba1ae() {
  var arg_0 = 1.lf;
  var res = round(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  round_5ba1ae();
}
