enable subgroups;

// fn quadSwapY(e: vec<4, u32>) -> vec<4, u32>
fn quadSwapY_bb697b() {
  var arg_0 = vec4<u32>(1u);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_bb697b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_bb697b();
}
