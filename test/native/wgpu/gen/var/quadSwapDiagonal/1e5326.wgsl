// fn quadSwapDiagonal(e: vec<3, f64>) -> vec<3, f64>
fn quadSwapDiagonal_1e5326() {
  var arg_0 = vec3<f64>(1.lf);
  var res = quadSwapDiagonal(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_1e5326();
}
