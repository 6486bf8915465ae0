enable subgroups;

// fn quadSwapX(e: f32) -> f32
fn quadSwapX_9bea80() {
  var arg_0 = 1.f;
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_9bea80();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_9bea80();
}
