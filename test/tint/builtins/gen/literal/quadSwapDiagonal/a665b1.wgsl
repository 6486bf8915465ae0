enable subgroups;

// fn quadSwapDiagonal(e: vec<4, i32>) -> vec<4, i32>
fn quadSwapDiagonal_a665b1() {
  var res = quadSwapDiagonal(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_a665b1();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a665b1();
}
