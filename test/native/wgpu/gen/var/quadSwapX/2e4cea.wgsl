enable wgpu_int16;

// fn quadSwapX(e: vec<2, u16>) -> vec<2, u16>
fn quadSwapX_2e4cea() {
  var arg_0 = vec2<u16>(u16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_2e4cea();
}
