enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<2, i16>) -> vec<2, i16>
fn quadSwapDiagonal_ee6fe6() {
  var arg_0 = vec2<i16>(i16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_ee6fe6();
}
