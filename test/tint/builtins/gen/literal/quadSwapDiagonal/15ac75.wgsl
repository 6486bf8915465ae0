enable f16;
enable subgroups;

// fn quadSwapDiagonal(e: vec<2, f16>) -> vec<2, f16>
fn quadSwapDiagonal_15ac75() {
  var res = quadSwapDiagonal(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_15ac75();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_15ac75();
}
