enable subgroups;

// fn quadSwapDiagonal(e: vec<3, u32>) -> vec<3, u32>
fn quadSwapDiagonal_856536() {
  var res = quadSwapDiagonal(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_856536();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_856536();
}
