enable subgroups;

// fn quadSwapX(e: vec<3, f32>) -> vec<3, f32>
fn quadSwapX_150d6f() {
  var res = quadSwapX(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  quadSwapX_150d6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_150d6f();
}
