enable subgroups;

// fn quadSwapX(e: vec<4, f32>) -> vec<4, f32>
fn quadSwapX_69af6a() {
  var res = quadSwapX(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  quadSwapX_69af6a();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_69af6a();
}
