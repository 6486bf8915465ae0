// fn quadSwapDiagonal(e: vec<2, f64>) -> vec<2, f64>
fn quadSwapDiagonal_209e44() {
  var arg_0 = vec2<f64>(1.lf);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_209e44();
}
