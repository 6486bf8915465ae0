enable subgroups;

// fn quadSwapX(e: vec<4, i32>) -> vec<4, i32>
fn quadSwapX_edfa1f() {
  var res = quadSwapX(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapX_edfa1f();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_edfa1f();
}
