enable wgpu_int16;

// fn quadSwapX(e: vec<4, u16>) -> vec<4, u16>
fn quadSwapX_e6ff3b() {
  var arg_0 = vec4<u16>(u16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_e6ff3b();
}
