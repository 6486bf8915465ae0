// fn quadSwapY(e: i64) -> i64
fn quadSwapY_2ee0b2() {
  var arg_0 = 1li;
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_2ee0b2();
}
