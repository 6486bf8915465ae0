enable subgroups;

// fn quadSwapX(e: f32) -> f32
fn quadSwapX_9bea80() {
  var res = quadSwapX(1.f);
}

@fragment
fn fragment_main() {
  quadSwapX_9bea80();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_9bea80();
}
