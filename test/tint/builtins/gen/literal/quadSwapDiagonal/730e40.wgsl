enable subgroups;

// fn quadSwapDiagonal(e: u32) -> u32
fn quadSwapDiagonal_730e40() {
  var res = quadSwapDiagonal(1u);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_730e40();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_730e40();
}
