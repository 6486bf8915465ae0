enable subgroups;

// fn quadSwapY(e: vec<3, f32>) -> vec<3, f32>
fn quadSwapY_d1ab4d() {
  var res = quadSwapY(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  quadSwapY_d1ab4d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_d1ab4d();
}
