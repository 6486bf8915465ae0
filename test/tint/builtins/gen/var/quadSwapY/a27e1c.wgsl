enable subgroups;

// fn quadSwapY(e: vec<2, u32>) -> vec<2, u32>
fn quadSwapY_a27e1c() {
  var arg_0 = vec2<u32>(1u);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_a27e1c();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_a27e1c();
}
