enable subgroups;

// fn quadSwapX(e: vec<4, u32>) -> vec<4, u32>
fn quadSwapX_07f1fc() {
  var arg_0 = vec4<u32>(1u);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_07f1fc();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_07f1fc();
}
