// fn quadSwapDiagonal(e: f64) -> f64
fn quadSwapDiagonal_25372f() {
  var arg_0 = 1.lf;
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_25372f();
}
