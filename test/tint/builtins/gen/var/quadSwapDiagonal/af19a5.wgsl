enable f16;
enable subgroups;

// fn quadSwapDiagonal(e: vec<4, f16>) -> vec<4, f16>
fn quadSwapDiagonal_af19a5() {
  var arg_0 = vec4<f16>(1.h);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_af19a5();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_af19a5();
}
