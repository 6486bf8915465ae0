enable subgroups;

// fn quadSwapY(e: vec<2, f32>) -> vec<2, f32>
fn quadSwapY_1f1a06() {
  var arg_0 = vec2<f32>(1.f);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_1f1a06();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_1f1a06();
}
