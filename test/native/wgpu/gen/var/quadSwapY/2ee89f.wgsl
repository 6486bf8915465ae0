enable wgpu_int16;

// fn quadSwapY(e: vec<3, u16>) -> vec<3, u16>
fn quadSwapY_2ee89f() {
  var arg_0 = vec3<u16>(u16(1));
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_2ee89f();
}
