enable wgpu_int16;

// fn quadSwapDiagonal(e: u16) -> u16
fn quadSwapDiagonal_42ce53() {
  var arg_0 = u16(1);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_42ce53();
}
