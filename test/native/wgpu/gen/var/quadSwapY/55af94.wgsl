enable wgpu_int16;

// fn quadSwapY(e: vec<2, i16>) -> vec<2, i16>
fn quadSwapY_55af94() {
  var arg_0 = vec2<i16>(i16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_55af94();
}
