enable subgroups;

// fn quadSwapY(e: vec<4, i32>) -> vec<4, i32>
fn quadSwapY_14bb9a() {
  var res = quadSwapY(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapY_14bb9a();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_14bb9a();
}
