// fn quadSwapDiagonal(e: vec<4, i64>) -> vec<4, i64>
fn quadSwapDiagonal_09c4dc() {
  var arg_0 = vec4<i64>(1li);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_09c4dc();
}
