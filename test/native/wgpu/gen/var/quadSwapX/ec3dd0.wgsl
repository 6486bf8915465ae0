// fn quadSwapX(e: vec<2, f64>) -> vec<2, f64>
fn quadSwapX_ec3dd0() {
  var arg_0 = vec2<f64>(1.lf);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_ec3dd0();
}
