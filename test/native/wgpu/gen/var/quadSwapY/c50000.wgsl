enable wgpu_int16;

// fn quadSwapY(e: vec<2, u16>) -> vec<2, u16>
fn quadSwapY_c50000() {
  var arg_0 = vec2<u16>(u16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_c50000();
}
