enable subgroups;

// fn quadSwapDiagonal(e: vec<3, u32>) -> vec<3, u32>
fn quadSwapDiagonal_856536() {
  var arg_0 = vec3<u32>(1u);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_856536();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_856536();
}
