// fn quadSwapDiagonal(e: i64) -> i64
fn quadSwapDiagonal_6319fa() {
  var arg_0 = 1li;
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_6319fa();
}
