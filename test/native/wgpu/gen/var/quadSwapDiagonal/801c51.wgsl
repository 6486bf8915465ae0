// fn quadSwapDiagonal(e: vec<4, u64>) -> vec<4, u64>
fn quadSwapDiagonal_801c51() {
  var arg_0 = vec4<u64>(1lu);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_801c51();
}
