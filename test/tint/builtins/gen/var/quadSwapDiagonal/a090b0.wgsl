enable subgroups;

// fn quadSwapDiagonal(e: vec<2, i32>) -> vec<2, i32>
fn quadSwapDiagonal_a090b0() {
  var arg_0 = vec2<i32>(1i);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_a090b0();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a090b0();
}
