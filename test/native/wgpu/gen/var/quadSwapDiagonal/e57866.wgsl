enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<4, u16>) -> vec<4, u16>
fn quadSwapDiagonal_e57866() {
  var arg_0 = vec4<u16>(u16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_e57866();
}
