enable wgpu_int16;

// fn quadSwapX(e: u16) -> u16
fn quadSwapX_04ffcf() {
  var arg_0 = u16(1);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_04ffcf();
}
