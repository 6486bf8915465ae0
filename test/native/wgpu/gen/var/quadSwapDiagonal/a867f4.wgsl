enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<2, u16>) -> vec<2, u16>
fn quadSwapDiagonal_a867f4() {
  var arg_0 = vec2<u16>(u16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a867f4();
}
