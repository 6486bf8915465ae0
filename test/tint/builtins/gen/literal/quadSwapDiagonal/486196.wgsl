enable subgroups;

// fn quadSwapDiagonal(e: f32) -> f32
fn quadSwapDiagonal_486196() {
  var res = quadSwapDiagonal(1.f);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_486196();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_486196();
}
