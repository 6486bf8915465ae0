enable wgpu_int16;

// fn quadSwapX(e: vec<2, i16>) -> vec<2, i16>
fn quadSwapX_ea7ee3() {
  var arg_0 = vec2<i16>(i16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_ea7ee3();
}
