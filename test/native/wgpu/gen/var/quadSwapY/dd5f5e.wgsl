// fn quadSwapY(e: vec<4, f64>) -> vec<4, f64>
fn quadSwapY_dd5f5e() {
  var arg_0 = vec4<f64>(1.lf);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_dd5f5e();
}
