// fn quadSwapDiagonal(e: vec<2, i64>) -> vec<2, i64>
fn quadSwapDiagonal_a343ad() {
  var arg_0 = vec2<i64>(1li);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a343ad();
}
