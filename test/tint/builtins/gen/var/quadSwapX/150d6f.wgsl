enable subgroups;

// fn quadSwapX(e: vec<3, f32>) -> vec<3, f32>
fn quadSwapX_150d6f() {
  var arg_0 = vec3<f32>(1.f);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_150d6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_150d6f();
}
