enable wgpu_int16;

// fn quadSwapY(e: vec<4, i16>) -> vec<4, i16>
fn quadSwapY_d5d16a() {
  var arg_0 = vec4<i16>(i16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_d5d16a();
}
