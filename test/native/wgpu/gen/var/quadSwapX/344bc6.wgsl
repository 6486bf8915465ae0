enable wgpu_int16;

// fn quadSwapX(e: i16) -> i16
fn quadSwapX_344bc6() {
  var arg_0 = i16(1);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_344bc6();
}
