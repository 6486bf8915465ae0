enable subgroups;

// fn quadSwapX(e: u32) -> u32
fn quadSwapX_8203ad() {
  var arg_0 = 1u;
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_8203ad();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_8203ad();
}
