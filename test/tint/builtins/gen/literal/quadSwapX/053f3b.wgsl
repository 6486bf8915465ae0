enable subgroups;

// fn quadSwapX(e: vec<3, i32>) -> vec<3, i32>
fn quadSwapX_053f3b() {
  var res = quadSwapX(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapX_053f3b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_053f3b();
}
