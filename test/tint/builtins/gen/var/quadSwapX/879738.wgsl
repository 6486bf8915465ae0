enable subgroups;

// fn quadSwapX(e: vec<2, f32>) -> vec<2, f32>
fn quadSwapX_879738() {
  var arg_0 = vec2<f32>(1.f);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_879738();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_879738();
}
