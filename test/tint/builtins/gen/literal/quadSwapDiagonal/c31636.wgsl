enable subgroups;

// fn quadSwapDiagonal(e: vec<4, u32>) -> vec<4, u32>
fn quadSwapDiagonal_c31636() {
  var res = quadSwapDiagonal(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_c31636();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_c31636();
}
