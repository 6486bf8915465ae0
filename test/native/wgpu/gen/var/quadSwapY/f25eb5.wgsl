// fn quadSwapY(e: vec<2, u64>) -> vec<2, u64>
fn quadSwapY_f25eb5() {
  var arg_0 = vec2<u64>(1lu);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_f25eb5();
}
