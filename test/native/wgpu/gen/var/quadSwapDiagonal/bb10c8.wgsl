// fn quadSwapDiagonal(e: vec<3, i64>) -> vec<3, i64>
fn quadSwapDiagonal_bb10c8() {
  var arg_0 = vec3<i64>(1li);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_bb10c8();
}
