enable subgroups;

// fn quadSwapY(e: i32) -> i32
fn quadSwapY_94ab6d() {
  var res = quadSwapY(1i);
}

@fragment
fn fragment_main() {
  quadSwapY_94ab6d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_94ab6d();
}
