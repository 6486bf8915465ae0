enable subgroups;

// fn quadSwapDiagonal(e: vec<2, f32>) -> vec<2, f32>
fn quadSwapDiagonal_8077c8() {
  var arg_0 = vec2<f32>(1.f);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_8077c8();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_8077c8();
}
