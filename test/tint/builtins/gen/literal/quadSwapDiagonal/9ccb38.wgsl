enable subgroups;

// fn quadSwapDiagonal(e: i32) -> i32
fn quadSwapDiagonal_9ccb38() {
  var res = quadSwapDiagonal(1i);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_9ccb38();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_9ccb38();
}
