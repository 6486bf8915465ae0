// fn quadSwapX(e: vec<4, f64>) -> vec<4, f64>
fn quadSwapX_c78a9e() {
  var arg_0 = vec4<f64>(1.lf);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_c78a9e();
}
