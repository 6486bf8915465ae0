enable wgpu_int16;

// fn quadSwapX(e: vec<3, i16>) -> vec<3, i16>
fn quadSwapX_f7b214() {
  var arg_0 = vec3<i16>(i16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_f7b214();
}
