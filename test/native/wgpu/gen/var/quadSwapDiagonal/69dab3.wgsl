// fn quadSwapDiagonal(e: vec<3, u64>) -> vec<3, u64>
fn quadSwapDiagonal_69dab3() {
  var arg_0 = vec3<u64>(1lu);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_69dab3();
}
