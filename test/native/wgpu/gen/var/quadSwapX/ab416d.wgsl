// fn quadSwapX(e: i64) -> i64
fn quadSwapX_ab416d() {
  var arg_0 = 1li;
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_ab416d();
}
