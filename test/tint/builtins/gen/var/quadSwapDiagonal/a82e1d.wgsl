enable subgroups;

// fn quadSwapDiagonal(e: vec<3, i32>) -> vec<3, i32>
fn quadSwapDiagonal_a82e1d() {
  var arg_0 = vec3<i32>(1i);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_a82e1d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a82e1d();
}
