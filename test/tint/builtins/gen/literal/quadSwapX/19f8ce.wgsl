enable subgroups;

// fn quadSwapX(e: vec<2, u32>) -> vec<2, u32>
fn quadSwapX_19f8ce() {
  var res = quadSwapX(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapX_19f8ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_19f8ce();
}
