enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<4, i16>) -> vec<4, i16>
fn quadSwapDiagonal_4e2fb1() {
  var arg_0 = vec4<i16>(i16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_4e2fb1();
}
