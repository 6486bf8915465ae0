enable wgpu_int16;

// fn quadSwapY(e: vec<4, u16>) -> vec<4, u16>
fn quadSwapY_0fcede() {
  var arg_0 = vec4<u16>(u16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_0fcede();
}
