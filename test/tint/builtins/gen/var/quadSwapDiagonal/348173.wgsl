enable subgroups;

// fn quadSwapDiagonal(e: vec<2, u32>) -> vec<2, u32>
fn quadSwapDiagonal_348173() {
  var arg_0 = vec2<u32>(1u);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_348173();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_348173();
}
