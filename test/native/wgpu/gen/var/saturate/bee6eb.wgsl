// fn saturate(f64) -> f64
fn saturate_bee6eb() {
  var arg_0 = 1.lf;
  var res = saturate(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_bee6eb();
}
