enable subgroups;

// fn quadSwapX(e: vec<4, u32>) -> vec<4, u32>
fn quadSwapX_07f1fc() {
  var res = quadSwapX(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapX_07f1fc();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_07f1fc();
}
