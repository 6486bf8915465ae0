// fn quadSwapY(e: vec<2, f64>) -> vec<2, f64>
fn quadSwapY_d18fd2() {
  var arg_0 = vec2<f64>(1.lf);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_d18fd2();
}
