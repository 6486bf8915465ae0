enable wgpu_int16;

// fn quadSwapY(e: u16) -> u16
fn quadSwapY_503108() {
  var arg_0 = u16(1);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_503108();
}
