// fn quadSwapX(e: f64) -> f64
fn quadSwapX_2de423() {
  var arg_0 = 1.lf;
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_2de423();
}
