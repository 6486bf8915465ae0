enable wgpu_int16;

// fn quadSwapX(e: vec<3, u16>) -> vec<3, u16>
fn quadSwapX_1897eb() {
  var arg_0 = vec3<u16>(u16(1));
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_1897eb();
}
