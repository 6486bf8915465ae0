// fn quadSwapDiagonal(e: vec<4, f64>) -> vec<4, f64>
fn quadSwapDiagonal_4d8936() {
  var arg_0 = vec4<f64>(1.lf);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_4d8936();
}
