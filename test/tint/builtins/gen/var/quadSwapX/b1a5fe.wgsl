enable subgroups;

// fn quadSwapX(e: vec<2, i32>) -> vec<2, i32>
fn quadSwapX_b1a5fe() {
  var arg_0 = vec2<i32>(1i);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_b1a5fe();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_b1a5fe();
}
