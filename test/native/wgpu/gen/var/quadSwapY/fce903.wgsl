// fn quadSwapY(e: u64) -> u64
fn quadSwapY_fce903() {
  var arg_0 = 1lu;
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_fce903();
}
