enable subgroups;

// fn quadSwapY(e: f32) -> f32
fn quadSwapY_6f6bc9() {
  var arg_0 = 1.f;
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_6f6bc9();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_6f6bc9();
}
