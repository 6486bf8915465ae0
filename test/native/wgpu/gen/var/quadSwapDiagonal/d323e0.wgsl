enable wgpu_int16;

// fn quadSwapDiagonal(e: i16) -> i16
fn quadSwapDiagonal_d323e0() {
  var arg_0 = i16(1);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_d323e0();
}
