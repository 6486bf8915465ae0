// fn select(f64, f64, bool) -> f64
fn select_319f78() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_319f78();
}
