// fn length(f64) -> f64
fn length_d3d5c9() {
  var arg_0 = 1.lf;
  var res = length(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  length_d3d5c9();
}
