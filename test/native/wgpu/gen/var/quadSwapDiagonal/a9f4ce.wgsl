enable wgpu_int16;

// fn quadSwapDiagonal(e: vec<3, u16>) -> vec<3, u16>
fn quadSwapDiagonal_a9f4ce() {
  var arg_0 = vec3<u16>(u16(1));
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_a9f4ce();
}
