// fn quadSwapY(e: f64) -> f64
fn quadSwapY_3c823d() {
  var arg_0 = 1.lf;
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_3c823d();
}
