enable subgroups;

// fn quadSwapY(e: vec<3, f32>) -> vec<3, f32>
fn quadSwapY_d1ab4d() {
  var arg_0 = vec3<f32>(1.f);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_d1ab4d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_d1ab4d();
}
