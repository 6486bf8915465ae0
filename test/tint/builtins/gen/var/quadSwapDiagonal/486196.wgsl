enable subgroups;

// fn quadSwapDiagonal(e: f32) -> f32
fn quadSwapDiagonal_486196() {
  var arg_0 = 1.f;
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_486196();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_486196();
}
