enable subgroups;

// fn quadSwapY(e: vec<2, i32>) -> vec<2, i32>
fn quadSwapY_0d05a8() {
  var res = quadSwapY(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapY_0d05a8();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_0d05a8();
}
