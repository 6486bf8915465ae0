enable wgpu_int16;

// fn quadSwapY(e: vec<3, i16>) -> vec<3, i16>
fn quadSwapY_c9a61b() {
  var arg_0 = vec3<i16>(i16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_c9a61b();
}
