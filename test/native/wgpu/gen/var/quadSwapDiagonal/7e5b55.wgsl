// fn quadSwapDiagonal(e: u64) -> u64
fn quadSwapDiagonal_7e5b55() {
  var arg_0 = 1lu;
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_7e5b55();
}
