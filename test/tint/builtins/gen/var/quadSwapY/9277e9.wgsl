enable f16;
enable subgroups;

// fn quadSwapY(e: f16) -> f16
fn quadSwapY_9277e9() {
  var arg_0 = 1.h;
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_9277e9();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_9277e9();
}
