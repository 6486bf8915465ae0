// fn floor(f64) -> f64
fn floor_ccfd34() {
  var arg_0 = 1.lf;
  var res = floor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_ccfd34();
}
