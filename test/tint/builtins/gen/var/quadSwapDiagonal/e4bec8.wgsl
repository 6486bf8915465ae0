enable f16;
enable subgroups;

// fn quadSwapDiagonal(e: vec<3, f16>) -> vec<3, f16>
fn quadSwapDiagonal_e4bec8() {
  var arg_0 = vec3<f16>(1.h);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_e4bec8();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_e4bec8();
}
