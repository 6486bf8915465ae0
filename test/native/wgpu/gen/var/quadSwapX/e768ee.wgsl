// fn quadSwapX(e: u64) -> u64
fn quadSwapX_e768ee() {
  var arg_0 = 1lu;
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_e768ee();
}
