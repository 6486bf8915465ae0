enable f16;
enable subgroups;

// fn quadSwapDiagonal(e: f16) -> f16
fn quadSwapDiagonal_2be5e7() {
  var res = quadSwapDiagonal(1.h);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_2be5e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_2be5e7();
}
