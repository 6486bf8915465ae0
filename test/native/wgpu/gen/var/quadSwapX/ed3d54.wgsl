enable wgpu_int16;

// fn quadSwapX(e: vec<4, i16>) -> vec<4, i16>
fn quadSwapX_ed3d54() {
  var arg_0 = vec4<i16>(i16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_ed3d54();
}
