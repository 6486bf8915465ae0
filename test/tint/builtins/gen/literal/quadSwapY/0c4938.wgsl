enable subgroups;

// fn quadSwapY(e: u32) -> u32
fn quadSwapY_0c4938() {
  var res = quadSwapY(1u);
}

@fragment
fn fragment_main() {
  quadSwapY_0c4938();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_0c4938();
}
