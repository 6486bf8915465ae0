enable wgpu_int16;

// fn quadSwapY(e: i16) -> i16
fn quadSwapY_35a649() {
  var arg_0 = i16(1);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_35a649();
}
