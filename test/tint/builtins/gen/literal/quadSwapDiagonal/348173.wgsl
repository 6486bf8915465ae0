enable subgroups;

// fn quadSwapDiagonal(e: vec<2, u32>) -> vec<2, u32>
fn quadSwapDiagonal_348173() {
  var res = quadSwapDiagonal(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_348173();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_348173();
}
