enable f16;
enable subgroups;

// fn quadSwapX(e: f16) -> f16
fn quadSwapX_a4e103() {
  var arg_0 = 1.h;
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_a4e103();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_a4e103();
}
