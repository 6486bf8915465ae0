enable subgroups;

// fn quadSwapY(e: vec<4, f32>) -> vec<4, f32>
fn quadSwapY_b9d9e7() {
  var res = quadSwapY(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  quadSwapY_b9d9e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_b9d9e7();
}
