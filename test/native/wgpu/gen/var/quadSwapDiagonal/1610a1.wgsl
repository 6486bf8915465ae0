// fn quadSwapDiagonal(e: vec<2, u64>) -> vec<2, u64>
fn quadSwapDiagonal_1610a1() {
  var arg_0 = vec2<u64>(1lu);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_1610a1();
}
