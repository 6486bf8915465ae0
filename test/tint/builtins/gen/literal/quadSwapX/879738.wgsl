enable subgroups;

// fn quadSwapX(e: vec<2, f32>) -> vec<2, f32>
fn quadSwapX_879738() {
  var res = quadSwapX(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  quadSwapX_879738();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_879738();
}
