enable subgroups;

// fn quadSwapDiagonal(e: u32) -> u32
fn quadSwapDiagonal_730e40() {
  var arg_0 = 1u;
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_730e40();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_730e40();
}
