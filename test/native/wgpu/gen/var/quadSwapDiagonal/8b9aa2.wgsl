enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<3, i16>) -> vec<3, i16>
fn quadSwapDiagonal_8b9aa2() {
  var arg_0 = vec3<i16>(i16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_8b9aa2();
}
